#include "core/integration/event_locator.h"

#include "core/integration/guards.h"

#include <algorithm>
#include <utility>

namespace clab {
namespace {

/// With its own rounding added, which grows along the arc.
Coefficients raised(Coefficients guard) {
    for (std::size_t k = 1; k < guard.size(); ++k)
        guard[k] += 1e-14 * std::abs(guard[k]);
    return guard;
}

double placeOfFall(const Polynomial& guard, Polynomial::Bracket fall, double tolerance) {
    // The guard may have started at zero. Look ever closer to the start for a stretch where it was truly above.
    constexpr int halvings = 40;
    const double noise = guard[0] > tolerance ? 0 : std::max(guard[0], 0.0) + tolerance / 1000;
    double above = fall.from;
    for (int i = 0; i < halvings && guard(above) <= noise; ++i)
        above /= 2;
    if (guard(above) > noise)
        return guard.crossing(0, {above, fall.to});
    return guard.crossing(-tolerance, fall); // wait for it to be clearly below, so that time moves on
}

/// A guard that comes from far off and only just reaches zero, as at a tiny obstacle, is lost in the rounding of its
/// own terms. Returns where it has come so close that it must be expanded anew.
std::optional<double> placeOfCloserLook(const Polynomial& guard, double span, double tolerance) {
    const double level = 1e-6 * guard[0];
    const std::optional<Polynomial::Bracket> fall =
        level > tolerance ? guard.firstFall(level, {0, span}) : std::nullopt;
    if (!fall)
        return {};
    const double place = guard.crossing(level, *fall);
    const bool isSteep = guard(1.0001 * place) < -level;
    return isSteep ? std::nullopt : std::optional(place);
}

} // namespace

std::optional<Crossing> firstCrossing(Dynamics& dynamics, const State& from, const Arc& arc, double size) {
    std::optional<Crossing> first;
    double span = size / arc.unit;
    bool solved = false;
    for (std::size_t i = 0; i < arc.guards.size(); ++i) {
        const Polynomial guard(arc.guardCurves[i]);
        if ((1 - 1e-6) * guard[0] >= guard.variation(span))
            continue;
        if (!std::exchange(solved, true))
            dynamics.solve(from.time, from.values);
        const double tolerance = toleranceOf(dynamics, arc.guards[i]);
        if (const std::optional<double> place = placeOfCloserLook(guard, span, tolerance)) {
            span = *place;
            first = Crossing{span * arc.unit};
            continue;
        }
        const Coefficients clear = raised(arc.guardCurves[i]);
        const std::optional<Polynomial::Bracket> fall = Polynomial(clear).firstFall(-tolerance, {0, span});
        if (!fall)
            continue;
        span = placeOfFall(guard, *fall, tolerance);
        first = Crossing{span * arc.unit, arc.guards[i]};
    }
    return first;
}

} // namespace clab
