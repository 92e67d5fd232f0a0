#pragma once

#include "app/style/numbers.h"

#include <vector>

namespace clab {

struct Tick {
    double value = 0;
    QString text;
};

/// 1, 2 or 5 times a power of ten, and at least `size`.
double roundStep(double size);

/// At most about `most` round ticks within a range.
std::vector<Tick> ticksFor(const Interval& range, double most);

/// The same for a range of powers of ten.
std::vector<Tick> logarithmicTicksFor(const Interval& powers, double most);

/// A range to draw data in: with a margin, with zero where that is near, and never so tight that noise shows.
Interval rangeAround(Interval data, double noise);

} // namespace clab
