#pragma once

#include "core/analysis/measure.h"
#include "core/theory/trace.h"

namespace clab {

/// The numbers of a measure that has many.
struct Census {
    static constexpr std::size_t mostValues = 2000;

    struct Entry {
        double value = 0;
        bool isStable = true; // of that equilibrium, or of the whole motion whose eigenvalue it is
    };

    /// Throws InputError or RunFailure.
    static Census of(const Measure& measure, const Recipe& recipe, double duration,
                     const std::function<void(double)>& observer);

    std::vector<Entry> entries; // by time, or else ascending
    Message note;               // why there are none, or too few
};

} // namespace clab
