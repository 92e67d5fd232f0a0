#pragma once

#include "core/model/model.h"
#include "core/scene/free_body.h"
#include "core/scene/props.h"
#include "core/support/language.h"

#include <numbers>

/// The built-in models, one to a file, and what their declarations share. The build finds each by its line
/// `Model::Description name() {`.
namespace clab::models {

using Marks = Primitive::Marks;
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
