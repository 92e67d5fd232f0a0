#pragma once

#include "core/integration/impact.h"
#include "core/integration/projection.h"

#include <optional>

namespace clab {

/// Decides the phase that holds after a jump: at the start, at an event, or when a parameter changes.
class EventHandler {
public:
    EventHandler(Dynamics& dynamics, Projection& projection)
        : m_dynamics(dynamics), m_projection(projection), m_impact(dynamics) {}

    /// Chooses the first phase, without events. Throws InputError if the start violates a constraint.
    void start(State& state);

    /// Goes on from a guard that fired, or from a change of parameters, and names the events in the state.
    void resume(State& state, std::optional<Guard> fired);

private:
    void takeExit(State& state, std::size_t exit);
    void enforceMode(State& state) const;

    void resolve(State& state, std::optional<Guard> fired);
    bool touches(const State& state, std::size_t constraint);
    bool resolveTouches(State& state, std::optional<Guard> fired);
    void leaveWalls(State& state);
    void classifyBySpeed(State& state, std::optional<Guard> fired);
    void pivot(State& state);
    bool correctContact(State& state, std::size_t constraint);
    bool correctSwitch(State& state, std::size_t constraint);
    bool isEntered(std::size_t constraint, double side) const;
    std::optional<std::size_t> violatedExit() const;
    void nameEvents(State& state) const;
    void solve(State& state);

    Dynamics& m_dynamics;
    Projection& m_projection;
    Impact m_impact;
    std::vector<Contact> m_before; // empty at the start
    std::vector<std::size_t> m_touching;
    std::vector<std::size_t> m_struck;
    std::vector<std::size_t> m_resting;   // switches that the motion is at rest on
    std::vector<std::size_t> m_undecided; // at rest against their constraint, so that forces decide
};

} // namespace clab
