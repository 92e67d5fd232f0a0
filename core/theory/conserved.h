#pragma once

#include "core/theory/trace.h"

namespace clab {

/// A quantity that stays the same, at random states on the constraints and along the whole trace.
struct Conserved {
    std::string name; // in English, for programs
    Message title;
    Message reason; // the symmetry behind it
    std::string letter;
    std::string unit;
    Idea idea = Idea::Neutral;
    Expression formula; // in the system's symbols
    double value = 0;
    bool isEnergy = false; // K + U itself
    /// Of the energy in a steady frame, E − V·P − Ω·L: that frame's V and Ω.
    std::optional<std::array<double, 6>> frame;
};

/// Tests the energy, the momenta and angular momenta, and their sums with constant coefficients. None of those found is
/// such a sum of the others.
std::vector<Conserved> conservedIn(const Trace& trace, const Heartbeat& heartbeat = {});

/// Σ v ∂L/∂v − L.
Expression jacobiIntegralOf(const System& system);

} // namespace clab
