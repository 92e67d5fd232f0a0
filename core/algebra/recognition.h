#pragma once

#include "core/expression/expression.h"

#include <optional>

namespace clab {

/// Finds the formula behind some numbers: a constant times up to three powers, sines or cosines of parameters.
/// `values` has one number for each of the `settings`, which have a value for each of the `parameters`. With three
/// settings that have nothing special about them, a match is no accident. A number within `noise` of 0 is 0.
std::optional<Expression> recognised(const std::vector<double>& values, const std::vector<Expression>& parameters,
                                     const std::vector<std::vector<double>>& settings, double noise);

} // namespace clab
