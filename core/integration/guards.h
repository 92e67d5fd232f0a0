#pragma once

#include "core/integration/dynamics.h"

namespace clab {

// Shares of the forces in balance.
inline constexpr double forceRounding = 1e-11;
inline constexpr double clearShare = 1e-7;
// Shares of the scale of a slip.
inline constexpr double slipThatStops = 1e-11;
inline constexpr double slipThatVeers = 1e-9;

/// How far below zero rounding alone could take a guard, at the point that `dynamics` last solved. For a guard that
/// holds no multiplier, it need only be evaluated there.
double toleranceOf(const Dynamics& dynamics, const Guard& guard);

// Against the forces in balance.
double pressureOf(const Dynamics& dynamics, std::size_t constraint);
double accelerationOf(const Dynamics& dynamics, std::size_t row);

/// The size of the forces in balance at a constraint with Coulomb friction.
double loadScaleOf(const Dynamics& dynamics, std::size_t constraint);
/// How much static friction it has left.
double gripLeftOf(const Dynamics& dynamics, std::size_t constraint);

/// G of a constraint, or its speed if it restricts no position.
double gapOf(const Dynamics& dynamics, std::size_t constraint);

} // namespace clab
