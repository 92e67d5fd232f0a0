#pragma once

#include <span>

namespace clab {

/// What can be read off a sampled curve over a stretch of time. NaN where there is no answer.
struct Measures {
    /// `times` are in order; a time that occurs twice is a jump.
    static Measures of(std::span<const double> times, std::span<const double> values, double from, double until);

    double minimum;
    double maximum;
    double mean;
    double period; // from the times at which the curve rises through its mean, if they are evenly spaced
};

} // namespace clab
