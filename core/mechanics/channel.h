#pragma once

#include "core/expression/expression.h"

namespace clab {

/// What a quantity is about. Each idea has one colour, in the scene and in the graphs.
enum class Idea : std::uint8_t {
    Neutral,
    Position,
    Velocity,
    Spin,
    Acceleration,
    Weight,
    Reaction,
    Support,
    Friction,
    Applied,
    Kinetic,
    Potential,
    Work,
    Dissipated,
    Coriolis,
    Euler,
    Centrifugal,
    Translational,
};

/// A named quantity that a run reports.
struct Channel {
    std::string name;   // public and stable
    std::string label;  // for people
    std::string symbol; // an underscore starts a subscript
    std::string unit;
    Idea idea = Idea::Neutral;
    Expression formula;
    bool measuresError = false; // tiny by nature, so never rounded to zero for display
    bool onRequest = false;     // a table has it only if it is named
    bool countsDigits = false;  // that is costly, so it has a value only in a run that is asked for it
};

} // namespace clab
