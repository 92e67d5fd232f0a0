#pragma once

#include "core/expression/expression.h"

namespace clab::models {

/// The exact angle of an undamped plane pendulum, swinging or going over the top, by Jacobi's elliptic functions.
/// `stiffness` is g/l.
Expression exactPendulumAngle(const Expression& time, const Expression& stiffness, const Expression& theta0,
                              const Expression& rate0);

} // namespace clab::models
