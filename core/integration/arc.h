#pragma once

#include "core/expression/polynomial.h"
#include "core/expression/series.h"
#include "core/integration/state.h"

namespace clab {

/// A stretch of motion in one phase, as polynomials in the time since its start. It is a view into its stepper.
struct Arc {
    enum class Kind : std::uint8_t {
        Regular,
        Flat,   // through a flat position, where the multipliers may have a pole
        Linear, // straight over a point at which a formula has no series, and no longer than rounding is wide
    };

    Polynomial value(std::size_t index) const { return Polynomial(*curves[1 + index]); }
    void valuesAt(double offset, std::span<double> result) const {
        for (std::size_t i = 0; i < result.size(); ++i)
            result[i] = value(i)(offset / unit);
    }

    double size = 0; // for how long it holds; 0 if there is no way on
    double unit = 1; // the time in which the polynomials' variable grows by 1
    Kind kind = Kind::Regular;
    std::span<Coefficients* const> curves; // from t to the reaction power, as Reports::Layout numbers them
    std::span<const Guard> guards;
    std::span<const Coefficients> guardCurves;
    StepHistory next;
    double effort = 1; // in steps of a small model
};

} // namespace clab
