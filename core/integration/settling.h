#pragma once

#include "core/integration/guards.h"
#include "core/integration/projection.h"

#include <optional>

namespace clab {

/// Decides the phase that holds after a jump: at the start, at an event, or when a parameter changes.
class Settling {
public:
    Settling(Dynamics& dynamics, Projection& projection) : m_dynamics(dynamics), m_projection(projection) {}

    /// Chooses the first phase, without events. Throws InputError if the start violates a constraint.
    void start(State& state);

    /// Goes on from a guard that fired, or from a change of parameters, and names the events in the state.
    void resume(State& state, std::optional<Guard> fired);

private:
    void takeExit(State& state, std::size_t exit);
    void enforceMode(State& state) const;

    void settle(State& state, std::optional<Guard> fired);
    void resolveTouches(State& state, std::optional<Guard> fired);
    void classifyBySpeed(State& state, std::optional<Guard> fired);
    void pivot(State& state);
    std::optional<Contact> betterContact(std::size_t constraint);
    std::optional<std::size_t> violatedExit();
    void nameEvents(State& state, const Phase& before) const;
    void solve(State& state);
    bool gripsAtOnce(const State& state, std::size_t constraint);

    Dynamics& m_dynamics;
    Projection& m_projection;
    std::vector<std::size_t> m_touching;
    std::vector<std::size_t> m_struck;
    std::vector<std::size_t> m_undecided; // at rest against their constraint, so that forces decide
};

} // namespace clab
