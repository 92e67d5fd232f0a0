#include "app/panels/sweep_panel.h"

#include "app/panels/error_text.h"
#include "app/panels/lab.h"
#include "core/csv/sweep_csv.h"
#include "core/mechanics/equations.h"
#include "core/support/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

SweepAxis overSlider(const Parameter& parameter, std::size_t count) {
    const auto text = [&](double value) {
        return parameter.unit == "rad" ? roundedText(value * DisplayUnit("rad").factor) + "deg" : exactText(value);
    };
    return {parameter.name, text(parameter.slider.low), text(parameter.slider.high), count};
}

/// Null for an unknown name.
const Parameter* parameterOf(const Experiment& experiment, const std::string& name) {
    const std::vector<Parameter>& all = experiment.model->parameters();
    const int index = indexOfName(all, name.substr(name.find('.') + 1));
    return index < 0 ? nullptr : &all[index];
}

} // namespace

SweepPanel::SweepPanel(Lab* lab) : LiveSweepFigure(lab), m_lab(lab) {
    m_refresh.setInterval(100);
    connect(this, &SweepPanel::changed, this, &SweepPanel::presentChanged);
    connect(&m_refresh, &QTimer::timeout, this, &SweepPanel::refresh);
    connect(lab, &Lab::edited, this, &SweepPanel::follow);
    connect(lab->panels(), &Panels::changed, this, &SweepPanel::follow);
}

void SweepPanel::follow() {
    const Experiment& experiment = m_lab->experiment();
    if (m_lab->panels()->sweep && experiment.sweep.axes.empty())
        return m_lab->panels()->set(&Panels::sweep, false); // which brings us here again
    const std::optional<Sweep> before = std::exchange(m_sweep, std::nullopt);
    m_error.clear();
    m_present.clear();
    try {
        if (m_lab->panels()->sweep)
            m_sweep.emplace(experiment);
        if (m_sweep && (m_sweep->size() > mostRuns || m_sweep->axes().size() > 2))
            throw InputError(
                Message("the window sweeps one or two parameters, with at most %1 runs; the sweep command can do more",
                        {std::to_string(mostRuns)}));
    } catch (const InputError& error) {
        m_sweep.reset();
        m_error = errorText(error);
    }
    if (m_lab->panels()->editor && !m_lab->panels()->presenting && before != m_sweep)
        m_sweep.reset(); // the editor hides it, and needs the cores
    if (m_sweep) {
        const Recipe& recipe = m_lab->recipes().front();
        for (const Sweep::Axis& axis : m_sweep->axes())
            m_present.push_back(recipe.parameters[experiment.model->parameterIndex(axis.parameter.name)]);
    }
    if (before != m_sweep) {
        restart();
    } else if (m_sweep && before->setup() != m_sweep->setup()) {
        refresh();
    }
    emit changed();
}

void SweepPanel::restart() {
    cancel();
    if (m_job) // its end waits for its threads
        QThreadPool::globalInstance()->start([old = std::move(m_job)] {});
    if (m_sweep) {
        m_job = std::make_shared<SweepJob>(*m_sweep);
        m_refresh.start();
    }
    refresh();
}

void SweepPanel::refresh() {
    if (!m_job || m_job->waitFor({}))
        m_refresh.stop();
    if (m_job && m_sweep) {
        const auto draw = [this, job = m_job, look = *m_sweep](Job::Promise&) {
            job->waitFor(std::chrono::milliseconds(8)); // so that a dragged slider does not flash an empty picture
            return [this, figure = std::make_shared<const SweepFigure>(*job, look)] {
                m_figure = figure;
                emit figureChanged();
                emit progressed();
            };
        };
        m_drawing.follow(draw, [this](const QString& fault) {
            m_error = fault;
            emit changed();
        });
    } else {
        m_drawing.cancel();
        m_figure.reset();
        emit figureChanged();
    }
    emit progressed();
}

void SweepPanel::cancel() {
    if (m_job)
        m_job->cancel();
}

void SweepPanel::waitUntilDone() {
    while (running())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void SweepPanel::edit(const std::function<void(Experiment&)>& change, bool opens) {
    const auto checked = [change](Experiment& experiment) {
        change(experiment);
        const Sweep trial(experiment);
    };
    const auto show = [this, opens](const QString& fault) {
        if (opens)
            m_lab->panels()->set(&Panels::sweep, true);
        follow();
        if (!fault.isEmpty())
            m_error = fault;
        emit changed();
    };
    m_lab->controller()->edit(checked, {this, show});
}

void SweepPanel::show() {
    if (!m_lab->experiment().sweep.axes.empty() || parameters().isEmpty())
        return m_lab->panels()->set(&Panels::sweep, true);
    const SweepAxis axis = overSlider(
        *parameterOf(m_lab->experiment(), parameters().front().toMap()["name"].toString().toStdString()), 101);
    const Graph graph = m_lab->experiment().graphsFor(m_lab->recipes()).front();
    const std::string channel = graph.y.empty() ? "" : graph.y.front();
    const bool isChannel = indexOfName(m_lab->recipes().front().equations->channels(), channel) >= 0;
    const SweepSetup sweep{{axis}, "max:" + (isChannel ? channel : "energy")};
    edit([sweep](Experiment& experiment) { experiment.sweep = sweep; }, true);
}

void SweepPanel::vary(int axis, const QString& name) {
    edit([=](Experiment& experiment) {
        std::vector<SweepAxis>& axes = experiment.sweep.axes;
        const Parameter* parameter = parameterOf(experiment, name.toStdString());
        if (axes.empty() || (!name.isEmpty() && parameter == nullptr))
            return; // the experiment was changed while the menu was open
        const std::size_t count = axis == 1 && name.isEmpty() ? 1 : std::max<std::size_t>(axis + 1, axes.size());
        if (count != axes.size())
            axes.front().count = count == 1 ? 101 : 51;
        axes.resize(count);
        if (parameter != nullptr)
            axes[axis] = overSlider(*parameter, axes.front().count);
    });
}

void SweepPanel::setRange(int axis, const QString& part, const QString& text) {
    if (std::cmp_greater_equal(axis, m_lab->experiment().sweep.axes.size()))
        return; // a field hands in its text as it goes out of view
    edit([=](Experiment& experiment) {
        SweepAxis& range = experiment.sweep.axes.at(axis);
        const Parameter* parameter = parameterOf(experiment, range.name);
        if (part == "count")
            range = SweepAxis::parse(range.name + "=" + range.from + ":" + range.to + ":" + text.toStdString());
        else
            (part == "from" ? range.from : range.to) =
                (parameter != nullptr ? displayUnitOf(*parameter) : DisplayUnit()).typed(text).toStdString();
    });
}

void SweepPanel::setMeasure(int kind, const QString& subject) {
    // The kinds before this one all take a channel, and each of the others something of its own.
    const auto familyOf = [](int which) { return which < static_cast<int>(Measure::Kind::First) ? 0 : which; };
    const QString fitting = familyOf(kind) == familyOf(this->kind())
                                ? subject
                                : subjectsFor(kind).value(0).toMap().value("name", "t > 1").toString();
    edit([=](Experiment& experiment) {
        experiment.sweep.measure = Measure{static_cast<Measure::Kind>(kind), fitting.toStdString()}.text();
        experiment.sweep.title.clear();
        if (Measure::parse(experiment.sweep.measure).isPlural())
            experiment.sweep.axes.resize(1);
    });
}

void SweepPanel::setLog(bool log) {
    edit([log](Experiment& experiment) { experiment.sweep.log = log; });
}

void SweepPanel::setWraps(bool wraps) {
    edit([wraps](Experiment& experiment) { experiment.sweep.wraps = wraps; });
}

bool SweepPanel::wraps() const {
    return m_lab->experiment().sweep.wraps;
}

void SweepPanel::openRun(int run) {
    if (!m_sweep || run < 0 || std::cmp_greater_equal(run, m_sweep->size()))
        return;
    edit([run, sweep = *m_sweep](Experiment& experiment) { sweep.apply(run, experiment); });
    m_lab->playback()->seek(0);
    m_lab->playback()->setPlaying(true);
}

QString SweepPanel::describe(int run) const {
    if (!m_job || run < 0 || std::cmp_greater_equal(run, m_sweep->size()))
        return {};
    const auto text = [](double value, const std::string& unit) { return compactQuantity(value, unit, 5); };
    QStringList parts;
    for (std::size_t i = 0; i < m_sweep->axes().size(); ++i) {
        const Sweep::Axis& axis = m_sweep->axes()[i];
        parts.append(words(axis.parameter.label) + ' ' +
                     text(axis.valueAt(m_sweep->placeOf(run, i)), axis.parameter.unit));
    }
    if (m_job->status(run) == SweepJob::Status::Waiting)
        return parts.join(", ") + ": " + tr("not computed yet");
    const double value = m_job->value(run);
    const QString note = toQt(m_job->note(run).text());
    constexpr std::size_t mostListed = 6;
    const std::span<const Census::Entry> entries = m_job->entries(run);
    QStringList listed;
    for (const Census::Entry& entry : entries.last(std::min(entries.size(), mostListed)))
        listed.append(text(entry.value, m_sweep->unit()));
    if (!listed.isEmpty())
        return parts.join(", ") + ": " + (entries.size() > mostListed ? "…; " : "") + listed.join("; ");
    return parts.join(", ") + ": " +
           (std::isnan(value) ? note : text(value, m_sweep->unit()) + (note.isEmpty() ? "" : " (" + note + ")"));
}

QVariantList SweepPanel::parameters() const {
    QVariantList all;
    QStringList seen;
    for (const bool featured : {true, false}) {
        for (const ParameterControl* control : m_lab->parameters()->controls()) {
            const Parameter* parameter = parameterOf(m_lab->experiment(), control->name().toStdString());
            if (control->featured() != featured || !control->relevant() || parameter == nullptr ||
                parameter->isChoice() || seen.contains(toQt(parameter->name)))
                continue;
            seen.append(toQt(parameter->name));
            all.append(
                QVariantMap{{"name", seen.back()}, {"label", words(parameter->label)}, {"unit", control->unit()}});
        }
    }
    return all;
}

QVariantList SweepPanel::axes() const {
    QVariantList all;
    for (std::size_t i = 0; i < m_lab->experiment().sweep.axes.size(); ++i) {
        const SweepAxis& typed = m_lab->experiment().sweep.axes[i];
        const auto shown = [&](double Sweep::Axis::*end, const std::string& text) {
            return m_sweep ? displayUnitOf(m_sweep->axes()[i].parameter).fieldText(m_sweep->axes()[i].*end)
                           : toQt(text);
        };
        all.append(QVariantMap{{"name", toQt(typed.name).section('.', -1)},
                               {"from", shown(&Sweep::Axis::from, typed.from)},
                               {"to", shown(&Sweep::Axis::to, typed.to)},
                               {"count", QString::number(typed.count)}});
    }
    return all;
}

int SweepPanel::kind() const {
    return m_lab->experiment().sweep.axes.empty()
               ? 0
               : static_cast<int>(Measure::parse(m_lab->experiment().sweep.measure).kind);
}

QString SweepPanel::subject() const {
    return toQt(m_lab->experiment().sweep.measure).section(':', 1).trimmed();
}

QVariantList SweepPanel::subjectsFor(int kind) const {
    QVariantList all;
    if (!m_lab->experiment().model)
        return all;
    const std::shared_ptr<const Equations> equations = m_lab->recipes().front().equations;
    if (kind == static_cast<int>(Measure::Kind::First)) {
        for (const std::string& event : equations->system().eventNames())
            all.append(QVariantMap{{"name", toQt(event)}, {"label", eventLabel(event)}});
        return all;
    }
    if (kind == static_cast<int>(Measure::Kind::Eigenvalues))
        return {QVariantMap{{"name", "real"}, {"label", tr("Real parts")}},
                QVariantMap{{"name", "imaginary"}, {"label", tr("Imaginary parts")}}};
    const std::vector<std::string> events = equations->system().eventNames();
    const QString when =
        kind != static_cast<int>(Measure::Kind::Each) ? "" : " at " + (events.empty() ? "event" : toQt(events.back()));
    for (const Channel& channel : std::span(equations->channels()).subspan(1))
        all.append(QVariantMap{{"name", toQt(channel.name) + when}, {"label", words(channel.label)}});
    return all;
}

bool SweepPanel::log() const {
    return m_lab->experiment().sweep.log;
}

double SweepPanel::progress() const {
    return m_job ? static_cast<double>(m_job->finished()) / static_cast<double>(m_job->sweep().size()) : 0;
}

QString SweepPanel::status() const {
    if (!m_job)
        return {};
    if (m_job->finished() < m_job->sweep().size())
        return tr("%1 of %2 runs").arg(m_job->finished()).arg(m_job->sweep().size());
    for (std::size_t run = 0; run < m_job->sweep().size(); ++run)
        if (m_job->hasFailed(run) || (!std::isnan(m_job->value(run)) && !m_job->note(run).empty()))
            return toQt(summariesOf(*m_job).front());
    return tr("%1 runs. Click one to watch it").arg(m_job->finished());
}

} // namespace clab
