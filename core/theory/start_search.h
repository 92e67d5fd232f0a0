#pragma once

#include "core/theory/trace.h"

namespace clab {

/// Channels, or parts of quaternions, with the values that they are to have at t = 0.
using StartValues = std::map<std::string, double>;

/// Throws InputError unless they can all be set.
void checkStartNames(const Equations& equations, const StartValues& values);
/// Those that give exactly this state.
StartValues startValuesOf(const Equations& equations, const State& state);
/// Goes from the start of a trace to where the values hold, along the constraints, and changes as little else as it
/// can. Throws InputError if it finds no such place.
Start startWhere(const Trace& trace, const StartValues& values);

} // namespace clab
