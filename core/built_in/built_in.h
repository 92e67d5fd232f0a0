#pragma once

#include "core/model/model.h"

#include <numbers>

/// The built-in models, one to a file, and what their declarations share.
namespace clab::models {

Model::Description atwood();
Model::Description bead();
Model::Description chart();
Model::Description coordinates();
Model::Description cylinder();
Model::Description disk();
Model::Description doublePendulum();
Model::Description parabola();
Model::Description pendulum();

using Section = Textbook::Section;

inline constexpr double pi = std::numbers::pi;
inline constexpr bool featured = true;

inline Parameter massParameter() {
    return {"mass", "Mass", "m", "kg", 1, {0.1, 5}, positive};
}

inline Parameter gravityParameter(double value) {
    return {"g", "Gravity", "g", "m/s²", value, {0, 25}, nonNegative};
}

} // namespace clab::models
