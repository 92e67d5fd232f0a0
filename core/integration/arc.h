#pragma once

#include "core/integration/polynomial.h"
#include "core/mechanics/phase.h"

#include <vector>

namespace clab {

/// A stretch of motion in one phase, as polynomials in the time since its start.
struct Arc {
    double size = 0;     // for how long they hold
    double nextSize = 0; // what the step after it may expect
    double effort = 1;   // in steps of a small model
    std::vector<Polynomial> values;
    std::span<const Guard> guards;
    std::vector<Polynomial> guardValues;

    void valuesAt(double offset, std::span<double> result) const {
        for (std::size_t i = 0; i < values.size(); ++i)
            result[i] = values[i](offset);
    }
};

} // namespace clab
