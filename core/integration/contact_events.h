#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// Names in the state what has happened to each contact since the phase `before`. `struck` lists the constraints that
/// have had an impact, and `stopped` those whose slip has passed zero.
///
/// The constraints of one name count as one contact, which is released when the last of them is, and slips when any
/// does.
void nameContactEvents(const Equations& equations, const Phase& before, std::span<const std::size_t> struck,
                       std::span<const std::size_t> stopped, State& state);

} // namespace clab
