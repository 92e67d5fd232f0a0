#pragma once

#include "core/theory/conserved.h"

namespace clab {

/// Something that a symmetry may conserve, alone or in a sum with others.
struct Candidate {
    enum class Kind : std::uint8_t {
        Energy,
        Canonical,   // the momentum of a coordinate
        Linear,      // the total momentum along an axis
        Angular,     // the total angular momentum about an axis
        OwnSpin,     // that of a body about its own axis
        AboutCentre, // that about the centre of mass
        InPlane,     // x p_y − y p_x of two coordinates
        Position,    // a coordinate, which a magnetic field adds to a momentum
    };

    Kind kind = Kind::Energy;
    Expression formula;
    std::size_t index = 0; // of the axis, the coordinate or the body
    std::size_t other = 0; // the second coordinate, or the body's axis
};

std::vector<Candidate> candidatesOf(const System& system);

/// A sum of candidates, with the one that leads it first.
using Combination = std::vector<std::pair<const Candidate*, double>>;

/// Fills in its names. With `isSymmetry`, the constraints allow the motion that it generates.
void nameConserved(Conserved& quantity, const Combination& combination, const Equations& equations, bool isSymmetry);

} // namespace clab
