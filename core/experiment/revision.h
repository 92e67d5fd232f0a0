#pragma once

#include "core/experiment/experiment.h"

namespace clab {

/// Moves an experiment from one text of its model to the next. `before` and `after` are what the two texts give on
/// their own. What the text changed is taken from it, and what the user set stays where it still can.
Experiment revised(const Experiment& experiment, const Experiment& before, const Experiment& after);

} // namespace clab
