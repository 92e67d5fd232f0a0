#include "app/panels/equation_sheet.h"

namespace clab {
namespace {

/// The rows of one thing, such as the five of a hinge, or those that keep a contact from slipping.
struct RowGroup {
    const Constraint* constraint = nullptr;
    Classification::Entry kind;
    int holding = 0;
};

std::vector<RowGroup> groupsOf(const Equations& equations, const Phase& phase, const Classification& found) {
    std::vector<RowGroup> groups;
    for (const Classification::Entry& entry : found.entries) {
        const Constraint& constraint = equations.constraints()[entry.constraint];
        auto group = std::ranges::find_if(groups, [&](const RowGroup& g) {
            return g.constraint->name == constraint.name && g.kind.isSlip == entry.isSlip;
        });
        if (group == groups.end())
            group = groups.insert(group, {&constraint, entry});
        group->kind.moves = group->kind.moves || entry.moves;
        group->kind.holonomic = entry.holonomic == false ? entry.holonomic : group->kind.holonomic;
        group->holding += equations.heldRows(phase, entry.constraint).size > (entry.isSlip ? 1 : 0) ? 1 : 0;
    }
    return groups;
}

QString kindOf(const RowGroup& group) {
    QStringList words{group.kind.moves ? EquationSheet::tr("moving") : EquationSheet::tr("fixed")};
    if (group.kind.holonomic)
        words.append(*group.kind.holonomic ? EquationSheet::tr("holonomic") : EquationSheet::tr("nonholonomic"));
    if (group.constraint->is<OneSided>() && !group.kind.isSlip)
        words.append(EquationSheet::tr("one-sided"));
    const QString kind = words.join(", ");
    if (group.holding == 0)
        return EquationSheet::tr("%1; not holding now").arg(kind);
    return group.holding == 1 ? kind : EquationSheet::tr("%1; %2 conditions").arg(kind).arg(group.holding);
}

} // namespace

void EquationSheet::setStage(Stage* stage) {
    if (m_stage)
        m_stage->disconnect(this);
    m_stage = stage;
    if (m_stage)
        connect(stage, &Stage::timeChanged, this, &EquationSheet::refresh);
    setRun(0);
}

void EquationSheet::setRun(int run) {
    m_run = run;
    refresh();
    emit sourceChanged();
}

void EquationSheet::refresh() {
    if (!m_stage || m_run < 0 || std::cmp_greater_equal(m_run, m_stage->samples().size()))
        return;
    if (const Recording& recording = m_stage->results().recordings()[m_run]; &recording != m_recording)
        takeResults(recording);
    if (const State& state = m_stage->instant().states[m_run]; state.phase != m_phase)
        classify(state);

    const Sample& sample = m_stage->samples()[m_run];
    for (EquationLine* line : std::as_const(m_lines))
        line->setSample(sample);
    m_ledgerEnds.clear();
    m_ledgerValues.clear();
    for (const std::size_t channel : m_ledgerChannels) {
        m_ledgerEnds.append(along(sample.channels[channel]));
        m_ledgerValues.append(m_ledgerFormat(sample.channels[channel]));
    }
    emit ledgerChanged();
}

void EquationSheet::takeResults(const Recording& recording) {
    m_results = m_stage->sharedResults();
    m_recording = &recording;
    m_phase.reset();
    if (recording.recipe().equations != m_equations) {
        m_equations = recording.recipe().equations;
        const QList<EquationLine*> old = std::exchange(m_lines, {});
        const auto& presentation = m_results->experiment().presentationOf(recording.recipe());
        for (std::size_t i = 0; i < presentation->textbook.lines().size(); ++i)
            m_lines.append(new EquationLine(presentation, i, this));
        m_idealizations = words(m_results->experiment().model->description().idealizations);
        emit linesChanged();
        for (EquationLine* line : old)
            line->deleteLater(); // after the items that are bound to it
    }
    for (EquationLine* line : std::as_const(m_lines))
        line->setRecording(recording);
    scaleLedger(recording);
}

void EquationSheet::scaleLedger(const Recording& recording) {
    std::vector<std::string> names{"kinetic_energy", "potential_energy", "reaction_work", "applied_work", "dissipated"};
    if (!recording.recipe().changes.empty())
        names.emplace_back("change_work");
    m_ledgerChannels.clear();
    m_ledgerLabels.clear();
    m_ledgerIdeas.clear();
    m_ledgerRange = {0, 1e3 * recording.noiseFloor("J")};
    double largest = 0;
    for (const std::string& name : names) {
        m_ledgerChannels.push_back(m_equations->channelIndex(name));
        const Channel& channel = m_equations->channels()[m_ledgerChannels.back()];
        m_ledgerLabels.append(words(channel.label));
        m_ledgerIdeas.append(static_cast<int>(channel.idea));
        const Interval range = Interval::of(recording.channel(m_ledgerChannels.back()));
        m_ledgerRange.include(range);
        largest = std::max(largest, range.magnitude());
    }
    m_ledgerFormat = QuantityFormat("J", largest, recording.noiseFloor("J"));
    m_widestLedgerValue = m_ledgerFormat(-largest);
    emit ledgerScaled();
}

double EquationSheet::along(double energy) const {
    return !(m_ledgerRange.size() > 0) || std::isnan(energy)
               ? 0
               : std::clamp((energy - m_ledgerRange.low) / m_ledgerRange.size(), 0.0, 1.0);
}

void EquationSheet::classify(const State& state) {
    m_phase = state.phase;
    const auto work = [this, state, equations = m_equations](Job::Promise&) {
        return [=, this, found = Classification::of(*equations, state)] { show(*equations, state.phase, found); };
    };
    m_job.follow(work, [this](const QString& fault) {
        m_freedom = fault;
        emit classified();
    });
}

void EquationSheet::show(const Equations& equations, const Phase& phase, const Classification& found) {
    const std::size_t freedom = found.degreesOfFreedom();
    m_freedom = (freedom == 1 ? tr("%1 coordinates − rank %2 = %3 degree of freedom")
                              : tr("%1 coordinates − rank %2 = %3 degrees of freedom"))
                    .arg(found.coordinates)
                    .arg(found.rank)
                    .arg(freedom);
    m_constraintNames.clear();
    m_constraintKinds.clear();
    for (const RowGroup& group : groupsOf(equations, phase, found)) {
        const QString name = words(group.constraint->name);
        m_constraintNames.append(group.kind.isSlip ? tr("%1, no slip").arg(name) : name);
        m_constraintKinds.append(kindOf(group));
    }
    emit classified();
}

} // namespace clab
