#include "core/integration/dead_centre.h"

#include "core/integration/grips.h"
#include "core/integration/guards.h"
#include "core/integration/redundancy.h"

#include <algorithm>

namespace clab {
namespace {

/// From its own bodies alone. Against the forces on a far heavier one, even a free fall would pass for rounding.
double accelerationScaleOf(const Dynamics& dynamics, std::size_t row) {
    double entries = 0;
    double largest = 0;
    for (const auto [i, a] : dynamics.row(row)) {
        entries += std::abs(a);
        largest = std::max({largest, std::abs(dynamics.accelerations()[i]),
                            std::abs(dynamics.coefficient(dynamics.layout().force[i])) / dynamics.inertia(i)});
    }
    return entries * largest + std::abs(dynamics.coefficient(dynamics.layout().bias[row]));
}

std::vector<std::size_t> heldWalls(const Dynamics& dynamics, const Phase& phase) {
    std::vector<std::size_t> walls;
    for (std::size_t c = 0; c < phase.contacts.size(); ++c)
        if (dynamics.constraints()[c].is<OneSided>() && phase.contacts[c] == Contact::Closed &&
            phase.grips[c] == Grip::None)
            walls.push_back(c);
    return walls;
}

} // namespace

bool isNearDeadCentre(const Dynamics& dynamics, const State& state) {
    return dynamics.independence() < 0.03 && state.friction.directions.empty() &&
           !heldWalls(dynamics, state.phase).empty();
}

std::vector<std::size_t> idleWalls(Dynamics& dynamics, const State& state) {
    if (!dynamics.solve(state) || !isNearDeadCentre(dynamics, state))
        return {};

    // Rounding grows with the inverse of this, and so does the load that a given acceleration stands for.
    const double squared = dynamics.independence() * dynamics.independence();
    const double noise = std::clamp(1e-14 / squared, negligible, clearShare);
    const auto pressure = [&](std::size_t c) { return pressureOf(dynamics, c); };
    std::vector<std::size_t> walls = heldWalls(dynamics, state.phase);
    std::erase_if(walls, [&](std::size_t c) { return !(pressure(c) * squared < 100 * noise); });
    std::ranges::stable_sort(walls, {}, pressure);

    const auto staysOut = [&](std::size_t c) {
        const std::size_t row = dynamics.equations().rowsOf(c).first;
        return dynamics.rowAcceleration(row) >= -noise * accelerationScaleOf(dynamics, row);
    };
    std::vector<std::size_t> idle;
    for (const std::size_t wall : walls) {
        idle.push_back(wall);
        State trial = state;
        for (const std::size_t c : idle)
            open(trial, c);
        if (!markRedundancy(dynamics, trial) || !std::ranges::all_of(idle, staysOut))
            idle.pop_back();
        else if (!isNearDeadCentre(dynamics, trial))
            break;
    }
    if (!walls.empty())
        dynamics.solve(state);
    return idle;
}

} // namespace clab
