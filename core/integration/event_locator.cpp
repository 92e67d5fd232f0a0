#include "core/integration/event_locator.h"

#include "core/integration/guards.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clab {
namespace {

double offsetOfFall(const Polynomial& guard, Polynomial::Bracket fall, double tolerance, double time) {
    const double resolution = 2 * std::numeric_limits<double>::epsilon() * (time + fall.to);
    // The guard may have started at zero. Look ever closer to the start for a stretch where it was truly above.
    constexpr int halvings = 40;
    const double noise = guard.atZero() > tolerance ? 0 : std::max(guard.atZero(), 0.0) + tolerance / 1000;
    double above = fall.from;
    for (int i = 0; i < halvings && guard(above) <= noise; ++i)
        above /= 2;
    if (guard(above) > noise)
        return guard.crossing(0, {above, fall.to}, resolution);
    return guard.crossing(-tolerance, fall, resolution); // wait for it to be clearly below, so that time moves on
}

} // namespace

std::optional<Crossing> firstCrossing(Dynamics& dynamics, const State& from, const Arc& arc, double size) {
    std::optional<Crossing> first;
    bool solved = false;
    for (std::size_t i = 0; i < arc.guards.size(); ++i) {
        const Polynomial& guard = arc.guardValues[i];
        const double swing = guard.swing(size);
        if (!(guard.atZero() - swing < 0))
            continue;
        if (!std::exchange(solved, true))
            dynamics.solve(from.time, from.values);
        const double tolerance = std::max(1e-15 * swing, readGuard(dynamics, arc.guards[i]).tolerance);
        const std::optional<Polynomial::Bracket> fall = guard.firstFall(-tolerance, size);
        if (!fall)
            continue;
        const double offset = offsetOfFall(guard, *fall, tolerance, from.time);
        if (!first || offset < first->offset)
            first = Crossing{offset, arc.guards[i]};
    }
    return first;
}

} // namespace clab
