#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// A guard's value, and how far below zero rounding alone could take it.
struct Reading {
    double value = 0;
    double tolerance = 0;

    bool violated() const { return value < -tolerance; }
};

/// Reads a guard at the point that `dynamics` last solved.
Reading readGuard(Dynamics& dynamics, const Guard& guard);

} // namespace clab
