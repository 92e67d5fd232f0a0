// How a Document goes through its history, and keeps it light.

#include "core/document/document.h"

#include <utility>

namespace clab {

void Document::remember(int gesture) {
    constexpr std::size_t mostStates = 500;
    constexpr std::size_t mostText = 1'000'000; // of typed models, which take about ten times as much once parsed
    constexpr std::size_t fewestModels = 2;
    if ((std::exchange(m_gesture, gesture) == gesture && gesture != 0) || !experiment().model)
        return;
    m_history.remember(m_now);
    const auto isTooHeavy = [&] {
        std::set<const Model*> models;
        std::size_t text = 0;
        for (const auto& state : m_history.past())
            if (const Model& model = *state->shown.experiment.model; model.isTyped() && models.insert(&model).second)
                text += model.description().source.size();
        return models.size() > fewestModels && text > mostText;
    };
    while (m_history.past().size() > mostStates || isTooHeavy())
        m_history.forgetOldest();
}

void Document::undo() {
    if (canUndo())
        travelTo(m_history.undo(m_now));
}

void Document::redo() {
    if (canRedo())
        travelTo(m_history.redo(m_now));
}

/// Typing is not in the history, so the text stays unless the model that it gave is taken back.
void Document::travelTo(State next) {
    State before = std::exchange(m_now, std::move(next));
    const auto place = static_cast<std::size_t>(Part::Model);
    if (before.origins[place] == m_now.origins[place] &&
        (!runsText() || !before.runsText || before.shown.experiment.model == experiment().model))
        m_now.text = std::move(before.text);
    m_gesture = 0;
}

/// Those of the present, of the next undo and of the next redo.
std::set<const Model*> Document::modelsAtHand() const {
    std::set<const Model*> models;
    const auto add = [&models](const Step& step) {
        for (const Experiment* experiment : {&step.original, &step.experiment})
            if (experiment->model)
                models.insert(experiment->model.get());
    };
    for (const State* state : {&m_now, canUndo() ? m_history.past().back().get() : &m_now,
                               canRedo() ? m_history.future().back().get() : &m_now}) {
        add(state->shown);
        for (const Step& step : state->steps)
            add(step);
    }
    return models;
}

void Document::releaseModelsOf(const Document& earlier) const {
    const std::set<const Model*> kept = modelsAtHand();
    for (const Model* model : earlier.modelsAtHand())
        if (!kept.contains(model))
            model->release();
}

} // namespace clab
