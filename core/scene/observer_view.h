#pragma once

#include "core/mechanics/system.h"
#include "core/scene/picture.h"

namespace clab {

/// Starts a view that shows what the first one has so far, as a frame sees it: with trails of its own, and with the
/// inertial terms in place of the forces. Dragging the tip of a velocity there sets the starting values in `sets`.
void addObserverView(Picture& picture, const System& system, const Frame& frame, View view,
                     const std::vector<std::string>& sets = {});

/// The same for any model, beside the room's view, with layers of its own.
void addObserver(Picture& picture, const System& system, const Frame& frame);

/// "Seen from the room".
std::string roomTitleOf(const System& system);

} // namespace clab
