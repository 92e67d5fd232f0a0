#include "core/integration/scales.h"

namespace clab {
namespace {

/// A length and an angle compare through their inertias. A planet's does not make a satellite's length any larger.
void share(Scales& scales, const Block& block, const Dynamics& dynamics) {
    double largest = 0;
    double weighted = 0;
    for (std::size_t i = 0; i < block.size; ++i) {
        scales.shared[block[i]] = std::sqrt(dynamics.inertia(i));
        largest = std::max(largest, scales.peaks[block[i]]);
        weighted = std::max(weighted, scales.peaks[block[i]] * scales.shared[block[i]]);
    }
    for (double& shared : block.of(scales.shared))
        shared = std::min(largest, weighted / shared);
}

} // namespace

void updateScales(State& state, const Dynamics& dynamics, double span) {
    const Equations::StateLayout& layout = dynamics.equations().state();
    Scales& scales = state.scales;
    const bool isFirst = scales.peaks.empty();
    scales.peaks.resize(layout.velocity.end());
    scales.shared.resize(layout.velocity.end());
    for (std::size_t i = 0; i < layout.velocity.size; ++i) {
        const double speed = std::abs(state.values[layout.velocity[i]]);
        scales.peaks[layout.velocity[i]] = std::max(scales.peaks[layout.velocity[i]], speed);
        if (i >= layout.position.size)
            continue;
        // The top of a flight lies within its one step.
        const double extent = std::max(std::abs(state.values[i]), speed * span / 4);
        // A body that is held at the origin has no length yet, and rounding must not give it one.
        if (scales.shared[i] > 0 || !(extent <= 1e-13 * dynamics.accelerationScale(i) * state.time * state.time))
            scales.peaks[i] = std::max(scales.peaks[i], extent);
        else if (!dynamics.activeRows().empty())
            scales.peaks[layout.velocity[i]] =
                std::max(scales.peaks[layout.velocity[i]], 1e-6 * dynamics.accelerationScale(i) * state.time);
        // One that is held at rest has the speed of a fall through its own size.
        if (isFirst && !dynamics.constraints().empty())
            scales.peaks[layout.velocity[i]] = std::max(
                speed,
                1e-3 * std::sqrt(extent * std::abs(dynamics.coefficient(dynamics.equations().dynamics().force[i])) /
                                 dynamics.inertia(i)));
    }
    share(scales, layout.position, dynamics);
    share(scales, layout.velocity, dynamics);
    // Where nothing moves, the forces still work against the rounding of the positions.
    for (std::size_t i = 0; i < layout.position.size && isFirst && !dynamics.constraints().empty(); ++i)
        scales.energy += 1e-4 * std::abs(dynamics.coefficient(dynamics.equations().dynamics().force[i])) * scales.of(i);

    // A body at rest, seen from a moving frame, has only the rounding of terms that cancel.
    double terms = 0;
    for (std::size_t i = 0; i < layout.velocity.size; ++i)
        terms += dynamics.inertia(i) * scales.peaks[layout.velocity[i]] * scales.peaks[layout.velocity[i]];
    const double energy =
        std::max({std::abs(dynamics.coefficient(dynamics.equations().dynamics().kinetic)),
                  std::abs(state.values[layout.reactionWork]), std::abs(state.values[layout.appliedWork]),
                  std::abs(state.values[layout.dissipated]), std::abs(state.changeWork)});
    scales.energy = std::max(scales.energy, energy > 1e-11 * terms ? energy : 0);
}

double imbalanceOf(const State& state, const Dynamics& dynamics) {
    const Equations::StateLayout& layout = dynamics.equations().state();
    return dynamics.energy() - state.startEnergy - state.values[layout.reactionWork] -
           state.values[layout.appliedWork] + state.values[layout.dissipated] - state.changeWork;
}

} // namespace clab
