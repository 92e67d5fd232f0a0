#include "app/bridge/lab.h"

#include "app/bridge/retire.h"
#include "core/experiment/presets.h"
#include "core/models/catalogue.h"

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
    : QObject(parent), m_parameters(
                           [this](const std::string& name, const std::string& value) {
                               edit([&](Experiment& experiment) { experiment.set(name, value); });
                           },
                           this) {
    connect(&m_solver, &Solver::finished, this, &Lab::receive);
    connect(&m_solver, &Solver::failed, this, [this](const QString& message) {
        m_problem = message;
        emit statusChanged();
    });
    connect(&m_solver, &Solver::progressed, this, [this](double share) {
        m_progress = share;
        emit statusChanged();
    });
    connect(&m_playback, &Playback::timeChanged, this, &Lab::showTime);
    connect(&m_playback, &Playback::stateChanged, this, &Lab::showTime);
    connect(&m_playback, &Playback::finished, this, [this] { setAnswerShown(true); });
}

void Lab::open(const Experiment& original, const Experiment& experiment) {
    checkedRecipes(experiment);
    if (original.model != m_original.model) {
        m_presets.clear();
        for (const Preset& preset : presetsOf(*original.model))
            m_presets.push_back(preset.experiment);
    }
    m_solver.cancel();
    m_original = original;
    m_justOpened = true;
    m_playback.setPlaying(false);
    setAnswerShown(false);
    accept(experiment);
    emit opened();
}

void Lab::edit(const std::function<void(Experiment&)>& change) {
    Experiment experiment = m_experiment;
    change(experiment);
    if (experiment != m_experiment)
        accept(std::move(experiment));
}

void Lab::accept(Experiment experiment) {
    const std::vector<Recipe> recipes = checkedRecipes(experiment);
    m_experiment = std::move(experiment);
    m_modified = recipes != m_original.recipes();
    m_parameters.show(m_experiment, recipes);
    compute();
    emit edited();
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
    m_solver.request({m_experiment, m_stretch.first, m_stretch.second}, m_results);
    emit statusChanged();
}

void Lab::receive(const std::shared_ptr<const Results>& results) {
    m_results = results;
    const std::optional<Ending>& ending = results->ending();
    m_problem = ending && !ending->failure.empty() ? toQt(ending->message()) : QString();
    const bool starts = m_justOpened;
    showResults();
    if (starts) {
        m_playback.adopt(results->experiment());
        m_playback.seek(0);
        m_justOpened = false;
        m_playback.setPlaying(true);
    }
    showTime();
    emit statusChanged();
}

void Lab::showResults() {
    m_playback.setResults(*m_results);
    m_graphs.setResults(m_results, m_dragging);
    if (m_stage != nullptr && m_stage->fits(*m_results)) {
        m_stage->setResults(m_results, m_dragging);
        if (m_justOpened)
            m_stage->resetView();
        return;
    }
    Stage* old = std::exchange(m_stage, new Stage(m_results, this));
    emit stageChanged();
    retire<Stage>({old});
}

void Lab::showTime() {
    if (!m_results || m_justOpened)
        return;
    const double time = m_playback.time();
    const bool outside = time < m_stretch.first || time > m_stretch.second;
    if (outside || (m_playback.looping() && m_stretch.second > m_experiment.duration))
        compute();
    m_stage->setTime(std::clamp(time, 0.0, m_results->until()));
    m_graphs.setSamples(m_stage->time(), m_stage->samples());
}

void Lab::waitForResults() {
    while (busy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void Lab::setDragging(bool dragging) {
    m_dragging = dragging;
    if (!dragging && m_results && !busy()) {
        showResults();
        showTime();
    }
    emit draggingChanged();
}

void Lab::setAnswerShown(bool shown) {
    m_answerShown = shown;
    emit answerShownChanged();
}

QStringList Lab::modelTitles() {
    QStringList titles;
    for (const auto& model : builtInModels())
        titles.append(toQt(model->description().title));
    return titles;
}

int Lab::modelIndex() const {
    return indexOf(builtInModels(), m_original.model);
}

QStringList Lab::presetTitles() const {
    QStringList titles;
    for (const Experiment& preset : m_presets)
        titles.append(toQt(preset.title));
    return titles;
}

int Lab::presetIndex() const {
    return indexOf(m_presets, m_original);
}

QString Lab::title() const {
    return m_original.title.empty() ? tr("Untitled") : toQt(m_original.title);
}

QString Lab::question() const {
    return toQt(m_original.question.empty() ? m_original.model->description().point : m_original.question);
}

void Lab::chooseModel(int index) {
    const Experiment showcase = presetsOf(*builtInModels().at(index)).front().experiment;
    open(showcase, showcase);
}

void Lab::choosePreset(int index) {
    const Experiment preset = m_presets.at(index);
    open(preset, preset);
}

void Lab::reset() {
    const Experiment original = m_original;
    open(original, original);
}

} // namespace clab
