#include "core/integration/flat_position.h"

#include <algorithm>

namespace clab {

/// Near a pole on the real axis, the ratio of one coefficient to the next settles at its distance.
double flatPositionAhead(const MotionSeries& motion) {
    double nearest = 0;
    for (const std::size_t row : motion.activeRows()) {
        const Coefficients& c = motion.multiplier(row);
        const double distance = c[lastOrder - 1] / c[lastOrder];
        const auto agrees = [&](std::size_t k) { return std::abs(c[k - 1] / c[k] - distance) < 0.05 * distance; };
        if (distance > 0 && distance < 2 && agrees(lastOrder - 1) && agrees(lastOrder - 2))
            nearest = nearest > 0 ? std::min(nearest, distance) : distance;
    }
    return nearest;
}

std::size_t orderThrough(const MotionSeries& motion, const State& from, double flat) {
    const Equations::StateLayout& layout = motion.equations().state();
    Coefficients terms{}; // the largest of each order, against the size of its curve
    const auto weigh = [&](const Coefficients& curve, double size) {
        double power = 1;
        for (std::size_t k = 1; k <= lastOrder && size > 0; ++k)
            terms[k] = std::max(terms[k], std::abs(curve[k]) * (power *= 2 * flat) / size);
    };
    for (std::size_t i = 0; i < layout.position.size; ++i)
        weigh(motion.value(i), std::max(from.scales.peaks[i], from.scales.shared[i]));
    const double travel = terms[1];
    for (std::size_t i = layout.velocity.first; i < layout.velocity.end(); ++i)
        weigh(motion.value(i), std::max(from.scales.peaks[i], from.scales.shared[i]));
    for (std::size_t i = layout.reactionWork; i < layout.size; ++i)
        weigh(motion.value(i), from.scales.energy);
    for (const Coefficients& guard : motion.guardCurves())
        weigh(guard, 1e3 * std::abs(guard[0]));

    std::size_t best = 2;
    const auto error = [&terms](std::size_t order) { return terms[order + 1] + terms[order + 2]; };
    for (std::size_t order = best; order + 2 <= lastOrder; ++order)
        best = error(order) < error(best) ? order : best;
    // Closer in, the true terms fall faster, but rounding grows with the inverse square of the distance.
    return error(best) <= std::clamp(1e-12 / (travel * travel), 2e-10, 1e-8) ? best : 0;
}

void truncate(MotionSeries& motion, std::size_t order) {
    const auto cut = [order](Coefficients& curve) {
        std::fill(curve.begin() + static_cast<std::ptrdiff_t>(order) + 1, curve.end(), 0.0);
    };
    for (Coefficients* curve : motion.curves())
        cut(*curve);
    std::ranges::for_each(motion.guardCurves(), cut);
}

} // namespace clab
