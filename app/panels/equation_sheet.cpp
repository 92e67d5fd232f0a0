#include "app/panels/equation_sheet.h"

#include "core/analysis/classification.h"
#include "core/support/text.h"
#include "core/theory/wording.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace clab {

struct EquationSheet::Derived {
    std::pair<Recipe, double> subject;
    std::shared_ptr<const TheoryLists::Contents> contents;
    std::shared_ptr<const Sheet> sheet;
    std::vector<ConstraintKind> constraints;
    Message freedom;
    std::vector<std::string> formulas; // of its lines
};

QStringList EquationSheet::titles() {
    QStringList all(sectionsInOrder.size());
    for (const Textbook::Section section : sectionsInOrder)
        all[static_cast<int>(section)] = toQt(titleOf(section).text());
    return all;
}

void EquationSheet::setStage(Stage* stage) {
    if (m_stage == stage)
        return;
    if (m_stage)
        m_stage->disconnect(this);
    m_stage = stage;
    if (m_stage) {
        connect(stage, &Stage::timeChanged, this, &EquationSheet::refresh);
    } else {
        m_job.cancel();
        m_asked.reset();
        m_results.reset();
        m_recording = nullptr;
        emit pendingChanged();
    }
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
    const Recording& recording = m_stage->results().recordings()[m_run];
    const bool isNew = std::exchange(m_recording, &recording) != &recording;
    if (isNew) {
        m_results = m_stage->sharedResults();
        m_ledger.setRecording(recording);
        if (const std::pair subject(recording.recipe(), m_results->experiment().duration);
            std::exchange(m_subject, subject) != subject) {
            m_known.clear();
            m_asked.reset();
        }
        if (m_shown && m_shown->subject.first.equations != recording.recipe().equations)
            show(nullptr);
    }
    const MotionPoint& point = m_stage->instant().points[m_run];
    const auto known =
        std::ranges::find_if(m_known, [&](const auto& found) { return found->sheet->covers(point.state); });
    if (known == m_known.end())
        derive(point);
    if (const auto found = known != m_known.end() ? *known : m_shown; found && (isNew || found != m_shown))
        show(found);

    const Sample& sample = m_stage->samples()[m_run];
    m_ledger.setSample(sample);
    if (!m_shown)
        return;
    const std::vector<Sheet::Reading> readings = m_shown->sheet->read(point, sample.momentary);
    for (qsizetype i = 0; i < m_lines.size(); ++i)
        m_lines[i]->setReading(readings[i]);
}

void EquationSheet::derive(const MotionPoint& point) {
    if (m_asked && obeySameEquations(*m_asked, point.state))
        return;
    m_asked = point.state;
    const auto work = [this, point, subject = *m_subject,
                       contents = m_known.empty() ? nullptr : m_known.front()->contents,
                       presentation = m_results->experiment().presentationOf(m_subject->first)](Job::Promise& promise) {
        const Heartbeat heartbeat = [observer = Job::observer(promise)] { observer(0); };
        auto found = std::make_shared<Derived>();
        found->subject = subject;
        found->contents = contents
                              ? contents
                              : std::make_shared<const TheoryLists::Contents>(subject.first, subject.second, heartbeat);
        const Theory& theory = found->contents->theory;
        found->sheet = std::make_shared<const Sheet>(presentation->textbook, theory.trace, point, theory.conserved);
        const Classification kinds = Classification::of(*subject.first.equations, point.state);
        found->constraints = constraintKindsOf(*subject.first.equations, point.state.phase, kinds);
        found->freedom = freedomCountOf(kinds);
        for (const Textbook::Line& line : found->sheet->book().lines())
            found->formulas.push_back(Textbook::latexOf(line));
        return [this, found] { receive(found); };
    };
    m_job.follow(work, [this](const QString& fault) {
        show(nullptr);
        m_freedom = fault;
        emit derived();
        emit pendingChanged();
    });
    emit pendingChanged();
}

void EquationSheet::receive(const std::shared_ptr<const Derived>& found) {
    constexpr std::size_t mostKnown = 32;
    if (found->subject == m_subject) {
        if (m_known.size() == mostKnown)
            m_known.erase(m_known.begin());
        m_known.push_back(found);
    }
    // While a slider is dragged, each is out of date when it arrives, but still the best there is.
    if (found->subject.first.equations == m_subject->first.equations && m_recording != nullptr)
        show(found);
    if (!pending())
        m_asked.reset();
    refresh();
    emit pendingChanged();
}

void EquationSheet::show(const std::shared_ptr<const Derived>& found) {
    const std::shared_ptr<const Derived> before = std::exchange(m_shown, found);
    m_notes = QStringList(sectionsInOrder.size());
    m_constraintNames.clear();
    m_constraintKinds.clear();
    m_freedom = found ? toQt(found->freedom.text()) : QString();
    m_idealizations = words(m_results->experiment().model->description().idealizations);
    if (!found || !before || before->formulas != found->formulas) {
        QList<EquationLine*> lines;
        for (std::size_t i = 0; found && i < found->formulas.size(); ++i)
            lines.append(new EquationLine(found->sheet, i, this));
        setLines(lines);
    }
    if (found) {
        for (EquationLine* line : std::as_const(m_lines))
            line->setScale(found->sheet, *m_recording);
        for (const auto& [section, note] : found->sheet->notes()) {
            QString& notes = m_notes[static_cast<int>(section)];
            notes += (notes.isEmpty() ? "" : " ") + toQt(note.text());
        }
        for (const ConstraintKind& kind : found->constraints) {
            m_constraintNames.append(toQt(kind.name.text()));
            m_constraintKinds.append(toQt(kind.description.text()));
        }
    }
    m_lists.show(found ? found->contents : nullptr, found ? found->sheet : nullptr);
    emit derived();
}

void EquationSheet::setLines(QList<EquationLine*> lines) {
    m_lines.swap(lines);
    emit linesChanged();
    for (EquationLine* line : std::as_const(lines))
        line->deleteLater(); // after the items that are bound to it
}

void EquationSheet::copy(bool asLatex, bool withSteps) const {
    std::vector<std::string> texts;
    for (const Textbook::Section section : sectionsInOrder)
        for (const EquationLine* line : m_lines)
            if (line->holds() && line->line().section == section && (withSteps || section != Textbook::Section::Steps))
                texts.push_back(asLatex ? Textbook::latexOf(line->line(), true) : line->book().formulaOf(line->line()));
    QGuiApplication::clipboard()->setText(
        toQt(asLatex ? "\\begin{align*}\n  " + joined(texts, " \\\\\n  ") + "\n\\end{align*}\n"
                     : joined(texts, "\n") + "\n"));
}

} // namespace clab
