#include "core/document/document.h"

#include "core/experiment_files/experiment_writer.h"
#include "core/support/decoding.h"

#include <algorithm>
#include <utility>

namespace clab {
namespace {

constexpr int titleGesture = -1;

const std::string& sourceOf(const Experiment& experiment) {
    return experiment.model->description().source;
}

} // namespace

std::vector<Document::Part> Document::lostTo(const Document& next) const {
    std::vector<Part> lost;
    for (const Part part : parts) {
        const bool isPlay = part == Part::Experiment && next.experiment().model && isPlayedWith();
        if ((next.identity(part) != identity(part) || !next.experiment().model) && isUnsaved(part) && !isPlay)
            lost.push_back(part);
    }
    return lost;
}

bool Document::isUnsaved(Part part) const {
    const std::optional<Content>& saved = originOf(part).saved;
    if (part == Part::Lesson)
        return !m_now.steps.empty() && saved != Content(lesson());
    if (part == Part::Experiment)
        return !showsStep() && experiment() != (saved ? std::get<Experiment>(*saved) : original());
    const auto holdsText = [this](const Experiment& step) { return sourceOf(step) == text(); };
    return !text().empty() && saved != Content(text()) &&
           !(file(part).path.empty() && std::ranges::any_of(lesson().experiments, holdsText));
}

bool Document::isPlayedWith() const {
    const auto written = [](const Experiment& e) {
        return std::tuple(e.title, e.question, e.answer, e.runs.size(), e.changes, e.graphs, e.view.sliders, e.exercise,
                          e.attempt.notes, e.attempt.sketch, e.measurement.table, e.measurement.matches);
    };
    return !originOf(Part::Experiment).saved && written(experiment()) == written(original());
}

void Document::keepView(Experiment seen) {
    // An answer that an edit has made doubtful is dropped from a preset, but never from the user's own work.
    if (isOwnWork())
        seen.answer = experiment().answer;
    m_now.shown.experiment = std::move(seen);
}

std::string Document::write(Part part) const {
    return part == Part::Model        ? writeModelText(text())
           : part == Part::Experiment ? writeExperiment(experiment())
                                      : writeLesson(lesson());
}

void Document::markSaved(Part part, File written) {
    for (const Part other : parts)
        if (other != part && file(other).path == written.path) // it was written over
            amendOrigin(other, {}, other == Part::Experiment ? Content(Experiment()) : Content());
    if (part == Part::Model) {
        amendOrigin(part, written, written.bytes);
        return;
    }
    if (part == Part::Experiment || showsStep()) {
        m_now.shown.original = experiment();
        if (isCompiled() && file(Part::Model).path.empty())
            amendOrigin(Part::Model, {}, text());
    }
    if (part == Part::Lesson) {
        keepStep();
        for (Step& step : m_now.steps)
            step.original = step.experiment;
    }
    amendOrigin(part, std::move(written), part == Part::Lesson ? Content(lesson()) : Content(experiment()));
}

void Document::restore(const Unsaved& work) {
    remember();
    if (work.lesson)
        takeLesson(*work.lesson, {}, {});
    if (work.experiment) {
        show({*work.experiment, *work.experiment});
        begin(Part::Experiment, {}, Experiment());
    }
    if (work.text) {
        begin(Part::Model, {}, {});
        m_now.text = *work.text;
        m_now.runsText = work.experiment && work.experiment->model->isTyped();
    }
}

const Document::Origin& Document::originOf(Part part) const {
    static const Origin none;
    const std::shared_ptr<const Origin>& origin = m_now.origins.at(static_cast<std::size_t>(part));
    return origin ? *origin : none;
}

void Document::begin(Part part, File file, std::optional<Content> saved) {
    m_now.origins.at(static_cast<std::size_t>(part)) =
        std::make_shared<const Origin>(Origin{++m_count, std::move(file), std::move(saved)});
}

/// What is in a file stays there through undo and redo.
void Document::amendOrigin(Part part, File file, Content saved) {
    const auto origin = std::make_shared<const Origin>(Origin{identity(part), std::move(file), std::move(saved)});
    const auto amend = [&](State& state) {
        std::shared_ptr<const Origin>& known = state.origins.at(static_cast<std::size_t>(part));
        if ((known ? known->identity : 0) == origin->identity)
            known = origin;
    };
    m_history.amend(amend);
    amend(m_now);
}

void Document::open(const Experiment& original, const Experiment& experiment, File file) {
    remember();
    show({original, experiment}, std::move(file));
}

void Document::show(Step step, File file) {
    keepStep();
    followModel(*step.experiment.model);
    std::optional<Content> saved;
    if (!file.path.empty())
        saved = step.original;
    begin(Part::Experiment, std::move(file), std::move(saved));
    m_now.shown = std::move(step);
    m_now.opening = ++m_count;
    m_now.showsStep = false;
}

void Document::followModel(const Model& model) {
    const std::string& source = model.description().source;
    if (model.isTyped() && source != text() && !(runsText() && &model == experiment().model.get())) {
        begin(Part::Model, {}, source);
        m_now.text = source;
    }
    m_now.runsText = model.isTyped();
}

void Document::edit(Experiment experiment, int gesture) {
    if (experiment == m_now.shown.experiment)
        return;
    remember(gesture);
    m_now.shown.experiment = std::move(experiment);
}

void Document::reset() {
    remember();
    Experiment fresh = original();
    if (const Measurement& data = experiment().measurement; !data.isEmpty() && data.table != fresh.measurement.table) {
        fresh.measurement = data; // it is no edit to be taken back
        fresh.duration = experiment().duration;
    }
    m_now.shown.experiment = std::move(fresh);
    m_now.opening = ++m_count;
}

Lesson Document::lesson() const {
    Lesson lesson{m_now.lessonTitle};
    for (const Step& step : m_now.steps)
        lesson.experiments.push_back(step.experiment);
    if (showsStep())
        lesson.experiments[step()] = experiment();
    return lesson;
}

bool Document::hasStep(int index) const {
    return index >= 0 && std::cmp_less(index, m_now.steps.size());
}

void Document::keepStep() {
    if (showsStep())
        m_now.steps[step()] = m_now.shown;
}

void Document::openLesson(const Lesson& lesson, File file) {
    remember();
    takeLesson(lesson, std::move(file), lesson);
}

void Document::takeLesson(const Lesson& lesson, File file, const Lesson& saved) {
    begin(Part::Lesson, std::move(file), saved);
    m_now.lessonTitle = lesson.title;
    m_now.showsStep = false;
    m_now.steps.clear();
    for (const Experiment& experiment : lesson.experiments)
        m_now.steps.push_back({experiment, experiment});
    m_now.step = m_now.steps.empty() ? -1 : 0;
    if (!m_now.steps.empty())
        show(m_now.steps.front());
    m_now.showsStep = !m_now.steps.empty();
}

void Document::closeLesson() {
    remember();
    takeLesson({}, {}, {});
}

void Document::setLessonTitle(std::string title) {
    remember(titleGesture);
    m_now.lessonTitle = std::move(title);
}

void Document::becomeStep(int index, const Experiment& seen) {
    m_now.steps[index] = m_now.shown = {seen, seen};
    m_now.step = index;
    m_now.showsStep = true;
}

void Document::addStep(const Experiment& seen) {
    remember();
    m_now.steps.emplace_back();
    becomeStep(static_cast<int>(m_now.steps.size()) - 1, seen);
}

void Document::replaceStep(int index, const Experiment& seen) {
    if (!hasStep(index))
        return;
    remember();
    becomeStep(index, seen);
}

void Document::removeStep(int index) {
    if (!hasStep(index))
        return;
    remember();
    m_now.steps.erase(m_now.steps.begin() + index);
    m_now.showsStep = showsStep() && index != step();
    m_now.step -= index <= step() ? 1 : 0;
}

void Document::moveStep(int index, int by) {
    const int other = index + by;
    if (!hasStep(index) || !hasStep(other))
        return;
    remember();
    std::swap(m_now.steps[index], m_now.steps[other]);
    if (step() == index || step() == other)
        m_now.step = index + other - step();
}

void Document::goTo(int index) {
    if (!hasStep(index))
        return;
    remember();
    keepStep();
    show(m_now.steps[index]);
    m_now.step = index;
    m_now.showsStep = true;
}

bool Document::isCompiled() const {
    return runsText() && sourceOf(experiment()) == text();
}

void Document::openText(std::string text, File file, const std::optional<Experiment>& experiment) {
    remember();
    begin(Part::Model, std::move(file), text);
    m_now.text = std::move(text);
    m_now.runsText = false;
    if (experiment) {
        m_now.text = sourceOf(*experiment);
        show({*experiment, *experiment});
    }
}

void Document::noteTextFile(std::string bytes) {
    std::string saved = decodedText(bytes);
    amendOrigin(Part::Model, {file(Part::Model).path, std::move(bytes)}, std::move(saved));
}

void Document::runText(const Experiment& experiment) {
    remember();
    std::string typed = std::exchange(m_now.text, sourceOf(experiment)); // typing may have gone on
    show({experiment, experiment});
    m_now.text = std::move(typed);
}

void Document::revise(const Experiment& original, const Experiment& experiment, int gesture) {
    std::string typed = std::exchange(m_now.text, sourceOf(m_now.shown.experiment));
    remember(gesture);
    m_now.text = std::move(typed);
    m_now.shown = {original, experiment};
}

} // namespace clab
