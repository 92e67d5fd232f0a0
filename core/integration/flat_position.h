#pragma once

// At a linkage's flat position its constraints lose rank for an instant, and two branches of the motion cross. The true
// motion goes smoothly on, along the one that keeps its velocity. But the multipliers have a pole there, and so has
// every error of rounding. The series of the motion is then like an asymptotic one: its terms fall at first, and later
// rise. Cut at its smallest term, it reaches across.

#include "core/integration/motion_series.h"

namespace clab {

/// The span to a pole of the multipliers that lies just ahead, or 0.
double flatPositionAhead(const MotionSeries& motion);

/// The order at which to cut the series, so that it holds to twice the span `flat`; 0 if none will do.
std::size_t orderThrough(const MotionSeries& motion, const State& from, double flat);

void truncate(MotionSeries& motion, std::size_t order);

} // namespace clab
