#include "app/bridge/lab.h"

#include "app/bridge/library.h"
#include "app/bridge/model_editor.h"
#include "app/bridge/retire.h"
#include "app/bridge/sweep_panel.h"
#include "core/built_in/model_list.h"
#include "core/catalogue/gallery.h"
#include "core/experiment/pinning.h"
#include "core/experiment/revision.h"
#include "core/experiment_files/presets.h"
#include "core/support/errors.h"

#include <QCoreApplication>

#include <algorithm>

namespace clab {
namespace {

template <typename Items, typename Item>
int indexOf(const Items& items, const Item& item) {
    const auto found = std::find(items.begin(), items.end(), item);
    return found == items.end() ? -1 : static_cast<int>(found - items.begin());
}

/// Throws InputError unless every run can start.
std::vector<Recipe> checkedRecipes(const Experiment& experiment) {
    std::vector<Recipe> recipes = experiment.recipes();
    for (const Recipe& recipe : recipes)
        const Run trial(recipe);
    return recipes;
}

} // namespace

Lab::Lab(QObject* parent)
    : QObject(parent),
      m_parameters([this](const std::string& name, const std::string& value) { set(name, value); }, this),
      m_modelEditor(new ModelEditor(this)), m_library(new Library(this)), m_sweep(new SweepPanel(this)) {
    connect(&m_solver, &Solver::finished, this, &Lab::receive);
    connect(&m_solver, &Solver::failed, this, [this](const QString& message) {
        m_problem = message;
        emit statusChanged();
    });
    connect(&m_solver, &Solver::progressed, this, [this](double share) {
        m_progress = share;
        emit statusChanged();
    });
    connect(&m_digits, &DigitCounter::counted, this, [this](const std::shared_ptr<const Results>& results) {
        m_results = results;
        m_graphs.setResults(results, m_dragging, false);
        showTime();
    });
    connect(&m_playback, &Playback::timeChanged, this, &Lab::showTime);
    connect(&m_playback, &Playback::stateChanged, this, &Lab::showTime);
    connect(&m_playback, &Playback::finished, this, [this] { m_panels.set(&Panels::answer, true); });
}

void Lab::open(const Experiment& original, const Experiment& experiment) {
    checkedRecipes(experiment);
    if (m_experiment.model)
        m_history.remember(present());
    show({original, experiment});
}

void Lab::show(const Step& step) {
    if (!m_original.model || shelfOf(*step.original.model) != shelfOf(*m_original.model)) {
        m_presets.clear();
        for (const Preset& preset : presetsOnShelf(shelfOf(*step.original.model)))
            m_presets.push_back(preset.experiment);
    }
    m_solver.cancel();
    m_original = step.original;
    m_justOpened = true;
    m_fromNow = false;
    m_playback.setPlaying(false);
    m_panels.set(&Panels::answer, false);
    if (step.experiment.view.equations)
        m_panels.set(&Panels::equations, true);
    m_panels.set(&Panels::sweep, false);
    accept(step.experiment);
    m_panels.set(&Panels::sweep, !step.experiment.sweep.axes.empty());
    emit opened();
}

void Lab::edit(const std::function<void(Experiment&)>& change) {
    Experiment experiment = m_experiment;
    change(experiment);
    relabelPinnedRuns(experiment, checkedRecipes(experiment));
    if (experiment == m_experiment)
        return;
    // A whole drag is one edit.
    if (!m_dragTime)
        m_history.remember(present());
    if (m_dragging && !m_dragTime)
        m_dragTime = m_playback.time();
    accept(std::move(experiment));
}

void Lab::set(const std::string& name, const std::string& value) {
    const double now = m_playback.roundedDown(m_dragTime.value_or(m_playback.time()));
    edit([&](Experiment& experiment) {
        if (m_fromNow) {
            experiment.change(now, name, value);
        } else {
            experiment.set(name, value);
            relabelEditedRun(experiment, name);
        }
    });
}

void Lab::accept(Experiment experiment) {
    m_recipes = experiment.recipes();
    m_experiment = std::move(experiment);
    m_modified = m_recipes != m_original.recipes();
    m_parameters.show(m_experiment, m_recipes, m_fromNow);
    m_parameters.showTime(m_fromNow ? m_playback.time() : -1);
    compute();
    emit edited();
}

void Lab::revise(const Experiment& before, const Experiment& after) {
    const Step step{revised(m_original, before, after), revised(m_experiment, before, after)};
    m_history.remember(present());
    m_original = step.original;
    if (step.experiment.speed != m_experiment.speed || step.experiment.atEnd != m_experiment.atEnd ||
        TimeScale(step.experiment.duration).pace() != TimeScale(m_experiment.duration).pace())
        m_playback.adopt(step.experiment);
    m_viewIsNew = step.experiment.view != m_experiment.view;
    accept(step.experiment);
}

void Lab::undo() {
    if (canUndo() && !m_dragging)
        returnTo(m_history.undo(present()));
}

void Lab::redo() {
    if (canRedo() && !m_dragging)
        returnTo(m_history.redo(present()));
}

void Lab::returnTo(const Step& step) {
    if (step.original == m_original)
        accept(step.experiment);
    else
        show(step);
}

Experiment Lab::snapshot() const {
    Experiment experiment = m_experiment;
    if (answer().isEmpty())
        experiment.answer.clear();
    if (!m_results || m_justOpened || m_results->experiment().model != experiment.model)
        return experiment;
    experiment.speed = m_playback.speed();
    experiment.atEnd = m_playback.atEnd();
    experiment.view.equations = m_panels.equations;
    if (!m_panels.sweep && experiment.sweep != m_original.sweep)
        experiment.sweep = {}; // it was tried and put away
    m_stage->saveTo(experiment.view);
    const std::vector<Graph> graphs = experiment.graphsFor(experiment.recipes());
    if (const std::vector<Graph> zoomed = m_graphs.zoomed(graphs); zoomed != graphs || !experiment.graphs.empty())
        experiment.graphs = zoomed;
    return experiment;
}

void Lab::markSaved(const Experiment& saved) {
    m_original = saved;
    accept(saved);
    emit opened();
}

void Lab::setFromNow(bool fromNow) {
    m_fromNow = fromNow;
    m_parameters.show(m_experiment, m_recipes, fromNow);
    m_parameters.showTime(fromNow ? m_playback.time() : -1);
    emit edited();
}

void Lab::setPredicting(bool predicting) {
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
    const double duration = m_experiment.duration;
    const bool goesOn = !m_justOpened && m_experiment.atEnd == AtEnd::GoOn && !m_playback.looping();
    const double page = goesOn ? std::floor(m_playback.time() / duration) : 0;
    return {std::max(page - 1, 0.0) * duration, (page + 1) * duration};
}

void Lab::compute() {
    m_stretch = stretchToShow();
    m_progress = -1;
    m_digits.cancel();
    m_solver.request({m_experiment, m_stretch.first, m_stretch.second}, m_results);
    emit statusChanged();
}

void Lab::receive(const std::shared_ptr<const Results>& results) {
    m_results = results;
    const std::optional<Ending>& ending = results->ending();
    m_problem = ending && !ending->failure.empty() ? withLocalNumbers(toQt(ending->message())) : QString();
    const bool starts = m_justOpened;
    showResults();
    if (starts) {
        m_playback.adopt(results->experiment());
        m_playback.seek(0);
        m_justOpened = false;
        setPredicting(m_panels.presenting);
        m_playback.setPlaying(!m_panels.presenting);
    }
    showTime();
    emit statusChanged();
}

void Lab::showResults() {
    m_digits.follow(m_results, !busy() && !m_dragging);
    m_playback.setResults(*m_results);
    m_graphs.setResults(m_results, m_dragging, m_justOpened);
    const double time =
        std::clamp(m_playback.time(), m_results->from(), std::max(m_results->from(), m_results->until()));
    Instant instant = m_playhead.emplace(m_results).at(time);
    if (m_stage != nullptr && m_stage->fits(*m_results)) {
        m_stage->setResults(m_results, std::move(instant), m_dragging);
        if (m_justOpened)
            m_stage->resetView();
        return;
    }
    Stage* old = std::exchange(m_stage, new Stage(m_results, std::move(instant), this));
    if (old != nullptr && !m_justOpened && !std::exchange(m_viewIsNew, false))
        m_stage->takeViewFrom(*old);
    adoptStage();
    emit stageChanged();
    retire<Stage>({old});
}

void Lab::adoptStage() {
    connect(m_stage, &Stage::grabbedChanged, this, [this](bool grabbed) {
        m_playback.setPlaying(false);
        m_playback.seek(0);
        setDragging(grabbed);
    });
    connect(m_stage, &Stage::startDragged, this, [this](const Settings& values) {
        try {
            edit([&values](Experiment& experiment) {
                const RunSetup& lead = experiment.runs.front();
                for (const auto& [name, value] : values)
                    experiment.set(lead.settings.contains(name) ? lead.name + "." + name : name, value);
            });
        } catch (const InputError&) {
            return; // another run cannot start there, so the body stays behind
        }
    });
}

void Lab::showTime() {
    if (!m_results || m_justOpened)
        return;
    const double time = m_playback.time();
    if (m_predicting && (time > 0 || m_playback.playing()))
        setPredicting(false);
    if (m_fromNow)
        m_parameters.showTime(time);
    const bool outside = time < m_stretch.first || time > m_stretch.second;
    if (outside || (m_playback.looping() && m_stretch.second > m_experiment.duration))
        compute();
    if (const double shown = std::clamp(time, 0.0, m_results->until()); shown != m_stage->time())
        m_stage->setInstant(m_playhead->at(shown));
    m_graphs.setSamples(m_stage->time(), m_stage->samples());
}

void Lab::stop() {
    m_solver.cancel();
    m_digits.follow(m_results, !m_justOpened);
    m_playback.setPlaying(false);
    m_problem = tr("Stopped before the end. Any edit, or Reset, computes again");
    emit statusChanged();
}

void Lab::waitForResults() {
    while (busy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void Lab::setDragging(bool dragging) {
    m_dragging = dragging;
    m_dragTime.reset();
    if (!dragging && m_results && !busy()) {
        showResults();
        showTime();
    }
    emit draggingChanged();
}

QStringList Lab::modelTitles() {
    QStringList titles;
    for (const std::string& title : shelfTitles())
        titles.append(words(title));
    return titles;
}

int Lab::modelIndex() const {
    return m_original.model ? static_cast<int>(shelfOf(*m_original.model)) : 0;
}

QStringList Lab::presetTitles() const {
    QStringList titles;
    for (const Experiment& preset : m_presets)
        titles.append(words(preset.title));
    return titles;
}

int Lab::presetIndex() const {
    return indexOf(m_presets, m_original);
}

QString Lab::title() const {
    return m_experiment.title.empty() ? tr("Untitled") : words(m_experiment.title);
}

QString Lab::question() const {
    const Model::Description& about = m_experiment.model->description();
    return words(!m_experiment.question.empty() ? m_experiment.question
                 : about.point.empty()          ? about.title
                                                : about.point);
}

QString Lab::answer() const {
    return m_modified && m_experiment.answer == m_original.answer ? QString() : words(m_experiment.answer);
}

void Lab::chooseModel(int index) {
    const Experiment showcase = presetsOnShelf(index).front().experiment;
    open(showcase, showcase);
}

void Lab::choosePreset(int index) {
    if (std::cmp_greater_equal(index, m_presets.size()))
        return; // the model was changed while the menu was open
    const Experiment preset = m_presets.at(index);
    open(preset, preset);
}

void Lab::reset() {
    const Experiment original = m_original;
    open(original, original);
}

} // namespace clab
