#pragma once

#include "core/expression/operation.h"

#include <algorithm>

namespace clab {

/// An interval that holds every value of a quantity, up to rounding. Its ends are NaN if there is no value at all.
struct Bounds {
    double low = noValue;
    double high = noValue;

    bool isEmpty() const { return !(low <= high); }
    bool contains(double value) const { return low <= value && value <= high; }
    double magnitude() const { return std::max(std::abs(low), std::abs(high)); }
    Bounds widened(double by) const { return {low - by, high + by}; }
};

/// The natural interval extension of compute(): Moore, Interval Analysis (1966). Where the operands reach outside an
/// operation's domain, it bounds the values on the rest.
Bounds boundsOf(Operation operation, Bounds a, Bounds b, Bounds c);

} // namespace clab
