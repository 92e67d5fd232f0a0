#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// What the forces have to decide at a jump, since the motion is at rest against it.
struct Undecided {
    std::vector<std::size_t> walls;    // whether they hold
    std::vector<std::size_t> grips;    // whether their friction does, if they hold
    std::vector<std::size_t> switches; // whether they close, and else their sides
    /// Walls and grips that have just given way. They are at their limit, so only a clear force takes that back.
    std::vector<std::size_t> yielded;
};

/// Changes a phase until its forces agree with it, by Murty's rule: switch the first thing that is wrong, and solve
/// again. With friction, the cone problem first gives a start that is nearly always right. The guard that has `fired`
/// gives way, unless the load can be shared out anew.
///
/// The dynamics must be solved at the state, and is left so. Throws WorkError if no phase is found.
void chooseContacts(Dynamics& dynamics, State& state, Undecided undecided, std::optional<Guard> fired);

/// Sets the walls and grips as the cone problem has them. False if that finds no solution.
bool guessContacts(Dynamics& dynamics, State& state, const Undecided& undecided);

/// Throws WorkError where the phase has no solution.
void solvePhase(Dynamics& dynamics, State& state, std::span<const std::size_t> preferred = {});

} // namespace clab
