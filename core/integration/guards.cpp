#include "core/integration/guards.h"

namespace clab {
namespace {

constexpr double stateRounding = 1e-12;
constexpr double forceRounding = 1e-11;

Reading gapOf(Dynamics& dynamics, std::size_t constraint) {
    const std::size_t row = dynamics.equations().rowsOf(constraint).first;
    if (dynamics.constraints()[constraint].restrictsPosition())
        return {dynamics.gaps()[constraint], stateRounding * dynamics.gapScale(constraint)};
    return {dynamics.rowSpeed(row), stateRounding * dynamics.rowSpeedScale(row)};
}

} // namespace

Reading readGuard(Dynamics& dynamics, const Guard& guard) {
    if (guard.kind == Guard::Kind::Exit)
        return {dynamics.exitGuards()[guard.index], stateRounding};

    const std::size_t c = guard.index;
    const std::size_t row = dynamics.equations().rowsOf(c).first;
    if (guard.kind == Guard::Kind::Touch)
        return gapOf(dynamics, c);
    if (guard.kind == Guard::Kind::Release && dynamics.phase().isRedundant(row))
        return {-gapOf(dynamics, c).value, 100 * gapOf(dynamics, c).tolerance};
    if (guard.kind == Guard::Kind::SlipStops)
        return {direction(dynamics.phase().contacts[c]) * dynamics.rowSpeed(row),
                stateRounding * dynamics.rowSpeedScale(row)};

    const double tolerance = forceRounding * dynamics.multiplierScale(row);
    if (guard.kind == Guard::Kind::Release)
        return {dynamics.multiplier(row), tolerance};
    // A contact about to slip forward is being held back, with a negative multiplier.
    const double limit = dynamics.coefficients(dynamics.equations().dynamics().staticLimit)[c];
    return {limit + (guard.kind == Guard::Kind::SlipForward ? 1 : -1) * dynamics.multiplier(row), tolerance};
}

} // namespace clab
