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

Lagrange::Lagrange(const System& system, Substitution& inMode) {
    const Expression& t = system.time();
    Bindings coasting{{t, 1}}; // the motion with its rates frozen
    Bindings atRest;
    for (const System::Freedom& freedom : system.freedoms()) {
        coasting.emplace_back(freedom.symbols.value, freedom.symbols.rate);
        atRest.emplace_back(freedom.symbols.rate, 0);
    }
    Substitution withoutRates(atRest);

    const Expression kinetic = inMode(system.kinetic());
    const Expression potential = inMode(system.potential());
    Expression hiddenEnergy = 2 * withoutRates(kinetic); // K₁ + 2K₀
    appliedPower = derivative(potential, t);

    for (const System::Freedom& freedom : system.freedoms()) {
        const Coordinate& q = freedom.symbols;
        const Expression momentum = derivative(kinetic, q.rate);
        appendSlopes(mass, momentum, system);

        const Expression applied = inMode(freedom.applied);
        const Expression drag = inMode(freedom.drag);
        force.push_back(derivative(kinetic - potential, q.value) - derivativeAlong(momentum, coasting) + applied +
                        drag);
        appliedPower += applied * q.rate;
        dragPower += -drag * q.rate;
        hiddenMomentum.push_back(withoutRates(momentum));
        hiddenEnergy += hiddenMomentum.back() * q.rate;
    }
    hiddenPower = derivativeAlong(hiddenEnergy, coasting) - derivative(kinetic, t);

    const auto addRow = [&](const Expression& velocity) {
        ConstraintRow row{.speed = velocity, .b = withoutRates(velocity), .bias = derivativeAlong(velocity, coasting)};
        appendSlopes(row.a, velocity, system);
        rows.push_back(std::move(row));
    };
    for (const Constraint& constraint : system.constraints()) {
        const Expression rule = inMode(constraint.rule);
        addRow(constraint.restrictsPosition() ? derivativeAlong(rule, coasting) : rule);
        for (const Expression& slip : constraint.oneSided.slip)
            addRow(inMode(slip));
        kineticFriction.push_back(inMode(constraint.friction.kineticForce));
        staticFriction.push_back(inMode(constraint.friction.staticLimit));
        gaps.push_back(constraint.restrictsPosition() ? rule : 0);
    }
}

} // namespace clab
