#include "core/integration/dead_centre.h"

#include "core/integration/grips.h"
#include "core/integration/guards.h"
#include "core/integration/redundancy.h"

#include <algorithm>

namespace clab {

bool isNearDeadCentre(const Dynamics& dynamics, const State& state) {
    return dynamics.independence() < 0.03 && state.friction.directions.empty();
}

std::vector<std::size_t> idleWalls(Dynamics& dynamics, const State& state) {
    std::vector<std::size_t> walls;
    for (std::size_t c = 0; c < state.phase.contacts.size(); ++c)
        if (dynamics.constraints()[c].is<OneSided>() && state.phase.contacts[c] == Contact::Closed &&
            state.phase.grips[c] == Grip::None)
            walls.push_back(c);
    if (walls.empty() || !dynamics.solve(state) || !isNearDeadCentre(dynamics, state))
        return {};

    // Rounding grows with the inverse of this, and so does the load that a given acceleration stands for.
    const double squared = dynamics.independence() * dynamics.independence();
    const double noise = std::clamp(1e-14 / squared, negligible, clearShare);
    const auto pressure = [&](std::size_t c) { return pressureOf(dynamics, c); };
    std::erase_if(walls, [&](std::size_t c) { return !(pressure(c) * squared < 100 * noise); });
    std::ranges::stable_sort(walls, {}, pressure);

    const auto staysOut = [&](std::size_t c) {
        return accelerationOf(dynamics, dynamics.equations().rowsOf(c).first) >= -noise;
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
