#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// Where contacts repeat one another, they hold for as long as their load can be shared out so that each presses and
/// stays within its friction. They share it as equally stiff supports would, if that leaves each of them some room.
/// Otherwise this chooses the self-stresses that leave the most room, or that overload them least.
///
/// The dynamics must be solved at the state. It is left so, or else this returns false.
bool shareLoad(Dynamics& dynamics, State& state);

} // namespace clab
