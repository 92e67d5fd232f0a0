#pragma once

#include "core/integration/contact_choice.h"
#include "core/integration/impact.h"
#include "core/integration/projection.h"
#include "core/integration/recipe.h"

#include <optional>

namespace clab {

/// Decides the phase that holds after a jump: at the start, at an event, or when a parameter changes.
class EventHandler {
public:
    EventHandler(Dynamics& dynamics, Projection& projection)
        : m_dynamics(dynamics), m_projection(projection), m_impact(dynamics) {}

    /// Chooses the first phase, without events. Throws InputError if the start violates a constraint.
    void start(State& state, const std::optional<Start>& other);

    /// Goes on from a guard that fired, or from a change of parameters, and names the events in the state.
    void resume(State& state, std::optional<Guard> fired);

private:
    void resolve(State& state, std::optional<Guard> fired);
    bool touches(const State& state, std::size_t constraint);
    bool resolveTouches(State& state, std::optional<Guard> fired);
    void classifyBySpeed(State& state, std::optional<Guard> fired);
    void classifyWall(State& state, std::size_t constraint, std::optional<Guard> fired);
    void holdFewestWalls(State& state);
    void classifyGrip(State& state, std::size_t constraint, std::optional<Guard> fired);

    Dynamics& m_dynamics;
    Projection& m_projection;
    Impact m_impact;
    Phase m_before;
    bool m_isStart = false;
    std::vector<std::size_t> m_touching;
    std::vector<std::size_t> m_lifted; // off closed walls, on the way out of others
    std::vector<std::size_t> m_struck;
    std::vector<std::size_t> m_stopped; // whose slip has passed zero
    Undecided m_undecided;
};

} // namespace clab
