#include "core/integration/guards.h"

namespace clab {
namespace {

constexpr double stateRounding = 1e-12;

} // namespace

double gapOf(const Dynamics& dynamics, std::size_t constraint) {
    return dynamics.constraints()[constraint].restrictsPosition()
               ? dynamics.gaps()[constraint]
               : dynamics.rowSpeed(dynamics.equations().rowsOf(constraint).first);
}

double pressureOf(const Dynamics& dynamics, std::size_t constraint) {
    const std::size_t row = dynamics.equations().rowsOf(constraint).first;
    return dynamics.multiplier(row) / (dynamics.multiplierScale(row) + smallestNumber);
}

double accelerationOf(const Dynamics& dynamics, std::size_t row) {
    const double norm = dynamics.rowNorm(row);
    const double bias = std::abs(dynamics.coefficient(dynamics.layout().bias[row]));
    return dynamics.rowAcceleration(row) /
           ((norm > 0 ? dynamics.multiplierScale(row) * norm * norm : bias) + smallestNumber);
}

double loadScaleOf(const Dynamics& dynamics, std::size_t constraint) {
    const Block& rows = dynamics.equations().rowsOf(constraint);
    const double weight = dynamics.coefficient(dynamics.layout().loads[3 * constraint + 2]);
    double scale = std::abs(dynamics.load(constraint)) + std::abs(weight) * dynamics.multiplierScale(rows.first);
    for (std::size_t row = rows.first + 1; row < rows.end(); ++row)
        scale += dynamics.multiplierScale(row);
    return scale;
}

double gripLeftOf(const Dynamics& dynamics, std::size_t constraint) {
    const Tangential friction = dynamics.frictionOf(constraint);
    return dynamics.coefficient(dynamics.layout().staticFriction[constraint]) * dynamics.load(constraint) -
           std::hypot(friction[0], friction[1]);
}

double toleranceOf(const Dynamics& dynamics, const Guard& guard) {
    using Kind = Guard::Kind;
    if (guard.kind == Kind::Exit)
        return stateRounding; // a model gives these without a unit
    if (guard.kind == Kind::SlipStops || guard.kind == Kind::Veers)
        return guard.kind == Kind::Veers ? 0 : stateRounding * dynamics.friction().slipScales[guard.index];
    if (guard.kind == Kind::Slips) {
        const double noise = forceRounding * loadScaleOf(dynamics, guard.index);
        const Tangential friction = dynamics.frictionOf(guard.index);
        return noise * (2 * std::hypot(friction[0], friction[1]) + noise);
    }
    const std::size_t row = dynamics.equations().rowsOf(guard.index).first;
    const bool isHeldByOthers = guard.kind == Kind::Parts;
    if (guard.kind != Kind::Touch && guard.kind != Kind::Crosses && !isHeldByOthers)
        return forceRounding * dynamics.multiplierScale(row);

    const Constraint& constraint = dynamics.constraints()[guard.index];
    double scale = constraint.restrictsPosition() ? dynamics.gapScale(guard.index) : dynamics.rowSpeedScale(row);
    if (constraint.restrictsPosition()) // a body held at the origin has no size but its way in a tick of the clock
        scale += 1e-16 * dynamics.time() * dynamics.rowSpeedScale(row);
    if (constraint.is<VelocitySwitch>())
        scale += 1e-3 * dynamics.time() * std::abs(dynamics.coefficient(dynamics.layout().bias[row]));
    return std::isfinite(scale) ? (isHeldByOthers ? 100 : 1) * stateRounding * scale : 0;
}

} // namespace clab
