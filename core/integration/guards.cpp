#include "core/integration/guards.h"

namespace clab {
namespace {

constexpr double stateRounding = 1e-12;
constexpr double forceRounding = 1e-11;

} // namespace

double gapOf(const Dynamics& dynamics, std::size_t constraint) {
    return dynamics.constraints()[constraint].restrictsPosition()
               ? dynamics.gaps()[constraint]
               : dynamics.rowSpeed(dynamics.equations().rowsOf(constraint).first);
}

double toleranceOf(const Dynamics& dynamics, const Guard& guard) {
    using Kind = Guard::Kind;
    if (guard.kind == Kind::Exit)
        return stateRounding; // a model gives these without a unit
    const std::size_t row = dynamics.equations().rowsOf(guard.index).first;
    const bool isHeldByOthers = guard.kind == Kind::Release && dynamics.phase().isRedundant(row);
    if (guard.kind != Kind::Touch && guard.kind != Kind::Crosses && guard.kind != Kind::SlipStops && !isHeldByOthers)
        return forceRounding * dynamics.multiplierScale(row);

    const Constraint& constraint = dynamics.constraints()[guard.index];
    double scale = constraint.restrictsPosition() ? dynamics.gapScale(guard.index) : dynamics.rowSpeedScale(row);
    if (constraint.is<VelocitySwitch>())
        scale += 1e-3 * dynamics.time() * std::abs(dynamics.coefficient(dynamics.equations().dynamics().bias[row]));
    return std::isfinite(scale) ? (isHeldByOthers ? 100 : 1) * stateRounding * scale : 0;
}

} // namespace clab
