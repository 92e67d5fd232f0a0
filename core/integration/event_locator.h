#pragma once

#include "core/integration/arc.h"
#include "core/integration/dynamics.h"

namespace clab {

struct Crossing {
    double offset = 0;          // from the start of the arc
    std::optional<Guard> guard; // none where the step only has to end here, for a closer look
};

/// The first time within `size` at which a guard of an arc falls below zero.
///
/// Signs at the ends are not enough: a guard can dip and come back, and it starts at exactly zero after a bounce or a
/// release. As guards are polynomials, no dip deeper than rounding is missed.
std::optional<Crossing> firstCrossing(Dynamics& dynamics, const State& from, const Arc& arc, double size);

} // namespace clab
