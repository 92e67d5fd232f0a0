#include "core/mechanics/lagrange.h"

namespace clab {

namespace {

/// The derivative by each rate. Most are zero, which one walk shows.
void appendSlopes(std::vector<Expression>& list, const Expression& expression, const System& system) {
    const SymbolSet used({expression});
    for (const System::Freedom& freedom : system.freedoms())
        list.push_back(used.contains(freedom.symbols.rate) ? derivative(expression, freedom.symbols.rate) : 0);
}

} // namespace

Lagrange::Lagrange(const System& system, const PiecewiseSystem& smooth, Substitution& inMode)
    : kinetic(inMode(smooth.kinetic)), potential(inMode(smooth.potential)) {
    const Expression& t = system.time();
    Bindings coasting{{t, 1}}; // the motion with its rates frozen
    Bindings atRest;
    for (const System::Freedom& freedom : system.freedoms()) {
        coasting.emplace_back(freedom.symbols.value, freedom.symbols.rate);
        atRest.emplace_back(freedom.symbols.rate, 0);
    }
    Substitution withoutRates(atRest);

    Expression hiddenEnergy = 2 * withoutRates(kinetic); // K₁ + 2K₀
    appliedPower = derivative(potential, t);

    for (std::size_t i = 0; i < system.freedoms().size(); ++i) {
        const Coordinate& q = system.freedoms()[i].symbols;
        const Expression momentum = derivative(kinetic, q.rate);
        appendSlopes(mass, momentum, system);

        const Expression applied = inMode(smooth.applied[i]);
        const Expression drag = inMode(smooth.drag[i]);
        force.push_back(derivative(kinetic - potential, q.value) - derivativeAlong(momentum, coasting) + applied +
                        drag);
        appliedPower += applied * q.rate;
        dragPower += -drag * q.rate;
        hiddenMomentum.push_back(withoutRates(momentum));
        hiddenEnergy += hiddenMomentum.back() * q.rate;
    }
    hiddenPower = derivativeAlong(hiddenEnergy, coasting) - derivative(kinetic, t);

    const auto addRow = [&](const Expression& velocity, bool isLinear) {
        ConstraintRow row{.speed = velocity, .bias = derivativeAlong(velocity, coasting)};
        appendSlopes(row.a, velocity, system);
        row.b = isLinear ? withoutRates(velocity) : velocity;
        for (std::size_t i = 0; i < row.a.size() && !isLinear; ++i)
            row.b = row.b - row.a[i] * system.freedoms()[i].symbols.rate;
        rows.push_back(std::move(row));
    };
    for (const Constraint& constraint : smooth.constraints) {
        const Expression rule = inMode(constraint.rule);
        addRow(constraint.restrictsPosition() ? derivativeAlong(rule, coasting) : rule,
               !constraint.is<VelocitySwitch>());
        for (const Expression& slip : constraint.slips())
            addRow(inMode(slip), true);
        const auto* friction = constraint.as<Friction>();
        kineticFriction.push_back(friction != nullptr ? inMode(friction->kineticForce) : 0);
        staticFriction.push_back(friction != nullptr ? inMode(friction->staticLimit) : 0);
        gaps.push_back(constraint.restrictsPosition() ? rule : 0);
    }
}

} // namespace clab
