#pragma once

#include "core/integration/event_locator.h"
#include "core/integration/recipe.h"
#include "core/integration/settling.h"
#include "core/integration/stepper.h"

namespace clab {

/// The map from one state of a run to the next. It remembers nothing between calls, which makes a run repeatable.
class Integrator {
public:
    explicit Integrator(Recipe recipe);
    Integrator(const Integrator&) = delete;
    Integrator& operator=(const Integrator&) = delete;
    ~Integrator() = default;

    /// Throws InputError if the recipe has no valid start.
    State start();

    /// Takes one step, or goes to the next event or change if that comes first.
    /// A step that cannot be taken ends the run where it is, with a failure.
    void advance(const State& from, State& to);

    /// A report at a time within the step that begins at `from`. It feeds nothing back.
    Values read(const Report& report, const State& from, double time) { return m_stepper.read(report, from, time); }

    /// The largest drift off the constraints that projection has had to remove, relative to the state.
    double largestDrift() const { return m_largestDrift; }

private:
    void step(const State& from, State& to);
    std::optional<Guard> followArc(const State& from, State& to, double latest);
    double project(State& state);
    void makeDueChanges(State& state);
    void finishJump(State& state);
    void updateMemory(State& state, const std::string& event);

    Recipe m_recipe;
    Dynamics m_dynamics;
    Stepper m_stepper;
    Projection m_projection;

    Settling m_settling;

    State m_beforeJump;
    double m_largestDrift = 0;
};

} // namespace clab
