#pragma once

#include "core/experiment/experiment.h"

#include <set>

namespace clab {

/// What undo and redo go through.
class History {
public:
    struct Step {
        Experiment original; // what Reset returns to
        Experiment experiment;
    };

    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }

    /// Call this with the present state, before an edit.
    void remember(Step present) {
        constexpr std::size_t mostSteps = 500;
        constexpr std::size_t mostModels = 60; // each text of a typed model holds its compiled equations
        const bool isFull =
            m_past.size() == mostSteps || (present.experiment.model->isTyped() && modelCount() > mostModels);
        if (isFull)
            m_past.erase(m_past.begin());
        m_past.push_back(std::move(present));
        m_future.clear();
    }
    /// Each returns the state to show in place of the present one.
    Step undo(Step present) { return travel(m_past, m_future, std::move(present)); }
    Step redo(Step present) { return travel(m_future, m_past, std::move(present)); }

private:
    static Step travel(std::vector<Step>& from, std::vector<Step>& to, Step present) {
        to.push_back(std::move(present));
        Step next = std::move(from.back());
        from.pop_back();
        return next;
    }

    std::size_t modelCount() const {
        std::set<const Model*> models;
        for (const Step& step : m_past)
            models.insert(step.experiment.model.get());
        return models.size();
    }

    std::vector<Step> m_past;
    std::vector<Step> m_future;
};

} // namespace clab
