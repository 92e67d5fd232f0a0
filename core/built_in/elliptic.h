#pragma once

#include "core/expression/expression.h"

/// What models need of elliptic integrals and functions. This is the only place that knows Boost.Math's.
namespace clab::models {

/// The exact angle of an undamped plane pendulum, swinging or going over the top. `stiffness` is g/l.
Expression exactPendulumAngle(const Expression& time, const Expression& stiffness, const Expression& theta0,
                              const Expression& rate0);

/// The length of the curve (cos u, aspect · sin u) from 0 to `angle`.
Expression ellipseArc(const Expression& angle, const Expression& aspect);

} // namespace clab::models
