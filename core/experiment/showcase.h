#pragma once

#include "core/experiment/experiment.h"

namespace clab {

/// Makes a typed model look right, where its file does not say how: from a trial run, it gives an atom or a planet a
/// duration of its own, ends a motion that runs away while it can still be seen, slows a short one down, and turns the
/// camera to face a flat one.
Experiment showcased(Experiment experiment);

} // namespace clab
