#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace clab {

/// A closed range that grows to take in values. It starts empty, and passes over NaN.
struct Interval {
    bool operator==(const Interval&) const = default;

    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    static Interval of(std::span<const double> values) {
        Interval all;
        for (const double value : values)
            all.include(value);
        return all;
    }

    void include(double value) { include({value, value}); }
    void include(const Interval& other) {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }

    bool isEmpty() const { return low > high; }
    double size() const { return high - low; }
    double middle() const { return (low + high) / 2; }
    double magnitude() const { return isEmpty() ? 0 : std::max(std::abs(low), std::abs(high)); }
};

} // namespace clab
