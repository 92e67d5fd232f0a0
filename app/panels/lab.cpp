#include "app/panels/lab.h"

#include "app/panels/exercise_panel.h"
#include "app/panels/fit_panel.h"
#include "app/panels/lesson_panel.h"
#include "app/panels/library.h"
#include "app/panels/measurement_form.h"
#include "app/panels/model_editor.h"
#include "app/panels/recovery.h"
#include "app/panels/sweep_panel.h"
#include "core/experiment/pinning.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <QCoreApplication>

#include <algorithm>

namespace clab {
namespace {

/// The window shows a parameter's label, and not its name.
Wording withLabelsOf(const Model& model) {
    Wording wording = userWording();
    wording.parameter = [&model](const std::string& name) {
        const int index = indexOfName(model.parameters(), name);
        const std::string label = index < 0 ? name : model.parameters()[index].label;
        return say(label) == label && label != name ? lowerCase(label) : say(label);
    };
    return wording;
}

bool isStartingValue(const Experiment& experiment, const std::string& name) {
    const int index = indexOfName(experiment.model->parameters(), name.substr(name.find('.') + 1));
    return !experiment.start.empty() && index >= 0 && experiment.recipes().front().equations->onlySetsStart(index);
}

} // namespace

Lab::Lab(QObject* parent)
    : QObject(parent), m_parameters(std::bind_front(&Lab::set, this), this), m_modelEditor(new ModelEditor(this)),
      m_library(new Library(this)), m_lesson(new LessonPanel(this)), m_exercise(new ExercisePanel(this)),
      m_recovery(new Recovery(this)), m_sweep(new SweepPanel(this)), m_measurement(new MeasurementForm(this)),
      m_fit(new FitPanel(this)) {
    const auto showProgress = [this](double share) {
        m_progress = share;
        emit statusChanged();
    };
    m_controller.watchView([this] {
        const Experiment seen = snapshot();
        return m_justOpened || seen == m_arrival ? std::nullopt : std::optional(seen);
    });
    m_patience.setSingleShot(true);
    m_patience.setInterval(300);
    connect(&m_patience, &QTimer::timeout, this, [=, this] { showProgress(std::max(m_progress, 0.0)); });
    connect(&m_controller, &DocumentController::changed, this, &Lab::follow);
    connect(&m_controller, &DocumentController::busyChanged, this, [=, this] {
        m_patience.start();
        showProgress(computing() ? m_progress : -1);
    });
    connect(&m_solver, &Solver::progressed, this, showProgress);
    connect(&m_solver, &Solver::failed, this, &Lab::fail);
    connect(&m_solver, &Solver::finished, this, [this](const std::shared_ptr<const Results>& results) {
        m_computed = results;
        m_sampler.request(results, m_justOpened ? 0 : std::clamp(m_playback.time(), 0.0, results->until()));
    });
    connect(&m_sampler, &Sampler::sampled, this, &Lab::receive);
    connect(&m_sampler, &Sampler::failed, this, [this](const QString& message) {
        m_computed = m_sampled;
        fail(message);
    });
    connect(&m_digits, &DigitCounter::counted, this, [this](const std::shared_ptr<const Results>& results) {
        m_results = results;
        m_graphs.setResults(results, dragging(), false);
        m_graphs.setSamples(m_stage->time(), m_stage->samples());
    });
    connect(&m_panels, &Panels::changed, this, &Lab::showTheory);
    connect(this, &Lab::stageChanged, this, &Lab::showTheory);
    connect(&m_sheet, &EquationSheet::pendingChanged, this, &Lab::statusChanged);
    connect(&m_playback, &Playback::timeChanged, this, &Lab::showTime);
    connect(&m_playback, &Playback::stateChanged, this, &Lab::showTime);
}

void Lab::follow() {
    const Experiment& now = experiment();
    const bool opens = std::exchange(m_opening, document().opening()) != document().opening();
    if (!opens && now == m_followed.second && document().original() == m_followed.first)
        return;
    const Experiment before = std::exchange(m_followed, {document().original(), now}).second;
    if (opens) {
        stopComputing();
        m_justOpened = true;
        m_fromNow = false;
        m_playback.setPlaying(false);
        if (m_panels.presenting)
            setPredicting(true); // at once, or its first results would flash by
    } else if (now.model != before.model || now.measurement != before.measurement) { // either may set the clock
        if (now.speed != before.speed || now.atEnd != before.atEnd ||
            TimeScale(now.duration).pace() != TimeScale(before.duration).pace())
            m_playback.adopt(now);
        m_viewIsNew = now.model != before.model && now.view != before.view;
    }
    if (m_exercise->held())
        setPredicting(true);
    showParameters();
    compute();
    if (opens) {
        m_panels.set(&Panels::answer, false);
        m_panels.set(&Panels::fit, true);
        m_panels.set(&Panels::equations, now.view.equations || (m_panels.equations && !document().showsStep()));
        m_panels.set(&Panels::sweep, !now.sweep.axes.empty() && (!now.exercise.holds || now.exercise.sketch.empty()));
    }
    emit edited();
}

void Lab::edit(const std::function<void(Experiment&)>& change, const DocumentController::Done& done) {
    if (m_drag && !m_drag->time)
        m_drag->time = m_playback.time();
    m_controller.edit(change, done, m_drag ? m_drag->gesture : 0);
}

void Lab::set(const std::string& name, const std::string& value, const DocumentController::Done& done) {
    const double now = m_playback.roundedDown(m_drag && m_drag->time ? *m_drag->time : m_playback.time());
    const auto change = [=, fromNow = m_fromNow](Experiment& experiment) {
        try {
            if (fromNow) {
                experiment.change(now, name, value);
            } else {
                experiment.set(name, value);
                if (isStartingValue(experiment, name))
                    experiment.start.clear(); // or its slider would do nothing
                relabelEditedRun(experiment, name);
            }
            experiment.recipes();
        } catch (const InputError& error) {
            throw InputError(error.message().text(withLabelsOf(*experiment.model)));
        }
    };
    edit(change, done);
}

Experiment Lab::snapshot() const {
    Experiment seen = experiment();
    if (m_controller.answerIsDoubtful())
        seen.answer.clear();
    if (!m_results || m_justOpened || m_results->experiment().model != seen.model)
        return seen;
    seen.speed = m_playback.speed();
    seen.atEnd = m_playback.atEnd();
    seen.view.equations = m_panels.equations;
    if (!m_panels.sweep && seen.sweep != document().original().sweep)
        seen.sweep = {}; // it was tried and put away
    m_stage->saveTo(seen.view);
    const std::vector<Graph> graphs = seen.graphsFor(recipes());
    if (const std::vector<Graph> zoomed = m_graphs.zoomed(graphs); zoomed != graphs || !seen.graphs.empty())
        seen.graphs = zoomed;
    return seen;
}

void Lab::showParameters() {
    m_parameters.show(experiment(), recipes(), m_fromNow);
    m_parameters.showTime(m_fromNow ? m_playback.time() : -1);
}

void Lab::setFromNow(bool fromNow) {
    m_fromNow = fromNow;
    showParameters();
    emit edited();
}

void Lab::setPredicting(bool predicting) {
    predicting = predicting || m_exercise->held();
    if (predicting) {
        m_playback.setPlaying(false);
        m_playback.seek(0);
        m_panels.set(&Panels::answer, false);
    }
    m_predicting = predicting;
    emit predictingChanged();
}

/// The duration; or, for an experiment that goes on, the durations before and around the present.
std::pair<double, double> Lab::stretchToShow() const {
    const double duration = experiment().duration;
    const bool goesOn = !m_justOpened && experiment().atEnd == AtEnd::GoOn && !m_playback.looping();
    const double page = goesOn ? std::floor(m_playback.time() / duration) : 0;
    return {std::max(page - 1, 0.0) * duration, (page + 1) * duration};
}

void Lab::compute() {
    m_stretch = stretchToShow();
    m_progress = m_justOpened && progress() >= 0 ? 0 : -1;
    m_patience.start();
    m_digits.cancel();
    m_solver.request({experiment(), m_stretch.first, m_stretch.second}, m_results, dragging());
    emit statusChanged();
}

void Lab::stopComputing() {
    m_solver.cancel();
    m_sampler.cancel();
    m_computed = m_sampled;
}

void Lab::fail(const QString& message) {
    m_problem = message;
    emit statusChanged();
}

void Lab::receive(const std::shared_ptr<const Results>& results, const Instant& instant) {
    if (std::exchange(m_sampled, results) == results) {
        m_stage->setInstant(instant);
        m_graphs.setSamples(m_stage->time(), m_stage->samples());
        return;
    }
    m_results = results;
    const std::optional<Ending>& ending = results->ending();
    m_problem = ending && !ending->failure.empty() ? toQt(ending->message().text()) : QString();
    showResults(instant);
    if (m_justOpened) {
        m_playback.adopt(results->experiment());
        m_playback.seek(0);
        m_justOpened = false;
        m_arrival = snapshot();
        setPredicting(m_panels.presenting);
        m_playback.setPlaying(!m_predicting);
    }
    if (results->until() < std::min(results->planned(), m_playback.time()))
        m_progress = std::max(m_progress, 0.0); // at once, as what is shown is not yet at the clock's time
    showTime();
    emit statusChanged();
}

void Lab::showResults(const Instant& instant) {
    m_digits.follow(m_results, !computing() && !dragging());
    m_playback.setResults(*m_results);
    m_graphs.setResults(m_results, dragging(), m_justOpened);
    m_exercise->setResults(m_results, m_justOpened);
    m_fit->setResults(*m_results);
    if (m_stage != nullptr && m_stage->fits(*m_results)) {
        m_stage->setResults(m_results, instant, dragging());
        if (m_justOpened)
            m_stage->resetView();
    } else {
        Stage* old = std::exchange(m_stage, new Stage(m_results, instant, this));
        if (old != nullptr && !m_justOpened && !std::exchange(m_viewIsNew, false))
            m_stage->takeViewFrom(*old);
        adoptStage();
        emit stageChanged();
        if (old != nullptr)
            old->deleteLater(); // after the items that are bound to it
    }
    m_graphs.setSamples(m_stage->time(), m_stage->samples());
}

void Lab::adoptStage() {
    connect(m_stage, &Stage::grabbedChanged, this, [this](bool grabbed) {
        m_playback.setPlaying(false);
        m_playback.seek(0);
        setDragging(grabbed);
    });
    connect(m_stage, &Stage::startDragged, this, [this](const StartSearch& solve) {
        const auto change = [solve](Experiment& experiment) {
            experiment.start.clear();
            const RunSetup& lead = experiment.runs.front();
            for (const auto& [name, value] : solve(experiment.recipes().front()))
                experiment.set(lead.settings.contains(name) ? lead.name + "." + name : name, value);
        };
        edit(change, {this, [](const QString&) {}}); // where another run cannot start, the body stays behind
    });
}

void Lab::showTime() {
    if (!m_computed || m_justOpened)
        return;
    const double time = m_playback.time();
    if (m_predicting && (time > 0 || m_playback.playing())) {
        if (m_exercise->held()) // either brings us here again
            return m_playback.playing() ? m_playback.setPlaying(false) : m_playback.seek(0);
        setPredicting(false);
    }
    if (m_fromNow)
        m_parameters.showTime(time);
    const bool outside = time < m_stretch.first || time > m_stretch.second;
    if (outside || (m_playback.looping() && m_stretch.second > experiment().duration))
        compute();
    m_sampler.request(m_computed, std::clamp(time, 0.0, m_computed->until()));
}

void Lab::stop() {
    m_controller.stop();
    stopComputing();
    m_digits.follow(m_results, !m_justOpened);
    m_playback.setPlaying(false);
    fail(tr("Stopped before the end. Any edit, or Reset, computes again"));
}

bool Lab::busy() const {
    return m_controller.busy() || computing() ||
           ((m_sampler.busy() || m_sheet.pending() || m_exercise->pending()) && !m_playback.playing());
}

void Lab::waitForResults() {
    while (busy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void Lab::setDragging(bool held) {
    m_drag = held ? std::optional(Drag{++m_drags}) : std::nullopt;
    m_controller.whenIdle([this] {
        if (!dragging() && m_results && !computing() && !m_justOpened)
            showResults(Instant(m_stage->instant()));
    });
    emit draggingChanged();
}

QString Lab::question() const {
    if (!experiment().model || !experiment().question.empty())
        return words(experiment().question);
    const Model::Description& about = experiment().model->description();
    return words(about.point.empty() ? about.title : about.point);
}

} // namespace clab
