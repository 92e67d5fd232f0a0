#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// A quantity that stays at or above zero for as long as a phase lasts.
struct Guard {
    enum class Kind : std::uint8_t {
        Exit,         // of the model's mode
        Touch,        // the gap of an open one-sided constraint
        Release,      // the multiplier of a closed one
        SlipForward,  // the static friction left, in either direction
        SlipBackward, //
        SlipStops,    // the slip of a sliding contact
    };

    Kind kind = Kind::Exit;
    std::size_t index = 0; // of the exit or the constraint
};

/// A guard's value, and how far below zero rounding alone could take it.
struct Reading {
    double value = 0;
    double tolerance = 0;

    bool violated() const { return value < -tolerance; }
};

/// The guards of the phase that `dynamics` has adopted.
void listGuards(const Dynamics& dynamics, std::vector<Guard>& guards);

/// Reads a guard at the point that `dynamics` last solved.
Reading readGuard(Dynamics& dynamics, const Guard& guard);

} // namespace clab
