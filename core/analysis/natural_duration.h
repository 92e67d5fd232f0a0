#pragma once

#include "core/integration/recipe.h"

#include <optional>

namespace clab {

/// About how long a motion takes to show what it does, judged from the solver's first steps: three swings, or a
/// little beyond its last turn, or until it has settled or left its starting place. Nothing, if it has no such time.
/// Where coordinates differ in that, it is the time nearest to a second.
std::optional<double> naturalDuration(const Recipe& recipe);

} // namespace clab
