#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// A smooth piece of a one-sided constraint that is being touched. A hollow corner has several.
struct Face {
    std::size_t constraint = 0;
    Block rows;               // in Faces: the normal one, then those of its slip
    bool isBesideOwn = false; // whether it is on other branches than the phase has
    double friction = 0;      // by Coulomb's law, against the impulse on its own row
    double restitution = 0;
    double bias = 0;
    double length = 0; // the scale of its gap

    bool isRough() const { return rows.size > 1 && friction == 0; }
};

/// The faces that some constraints have at a state's point, in numbers.
struct Faces {
    /// It leaves the dynamics evaluated at the state.
    void find(Dynamics& dynamics, const State& state, std::span<const std::size_t> touching);

    std::vector<Face> all;
    std::vector<double> a; // row by row
    std::vector<double> b;
    std::vector<double> speeds;
    std::vector<double> speedScales;
};

} // namespace clab
