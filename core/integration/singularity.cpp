#include "core/integration/singularity.h"

#include "core/support/text.h"

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

/// No demonstration has such accelerations, in SI units.
constexpr double unbounded = 1e7;

std::size_t placeOfLargest(Values values) {
    return std::max_element(values.begin(), values.end(),
                            [](double a, double b) { return std::abs(a) < std::abs(b); }) -
           values.begin();
}

bool isFinite(Values values) {
    return std::all_of(values.begin(), values.end(), [](double value) { return std::isfinite(value); });
}

std::string freedomName(const Dynamics& dynamics, std::size_t index) {
    return inQuotes(dynamics.equations().system().freedoms()[index].name);
}

/// Eliminates in the mass matrix until a pivot vanishes.
std::string whyNoInertia(const Dynamics& dynamics) {
    const Values original = dynamics.coefficients(dynamics.equations().dynamics().mass);
    const std::size_t n = dynamics.equations().state().velocity.size;
    std::vector<double> mass(original.begin(), original.end());
    for (std::size_t k = 0; k < n; ++k) {
        const double own = original[k * n + k];
        if (own == 0)
            return say("coordinate %1 has no inertia", {freedomName(dynamics, k)});
        if (mass[k * n + k] < -1e-12 * std::abs(own))
            return say("the kinetic energy is negative for some rate of %1", {freedomName(dynamics, k)});
        if (!(mass[k * n + k] > 1e-12 * own))
            return say(
                "coordinate %1 has no inertia of its own: some motion of it with the others has no kinetic energy",
                {freedomName(dynamics, k)});
        for (std::size_t i = k + 1; i < n; ++i)
            for (std::size_t j = k + 1; j < n; ++j)
                mass[i * n + j] -= mass[i * n + k] * mass[k * n + j] / mass[k * n + k];
    }
    return say("some motion has no inertia here, so its acceleration is undetermined");
}

std::vector<std::string> closedConstraints(const Dynamics& dynamics) {
    std::vector<std::string> names;
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c)
        if (dynamics.phase().contacts[c] == Contact::Closed)
            names.push_back(dynamics.constraints()[c].name);
    return names;
}

std::string whyUnbounded(const Dynamics& dynamics) {
    const std::size_t fastest = placeOfLargest(dynamics.accelerations());
    const double force = std::abs(dynamics.coefficients(dynamics.equations().dynamics().force)[fastest]);
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c) {
        const std::size_t row = dynamics.equations().rowsOf(c).first;
        if (std::abs(dynamics.multiplier(row) * dynamics.row(row)[fastest]) > 10 * force)
            return say("the force of %1 grows without bound", {inQuotes(dynamics.constraints()[c].name)});
    }
    const std::size_t n = dynamics.accelerations().size();
    if (dynamics.coefficients(dynamics.equations().dynamics().mass)[fastest * n + fastest] < 1 / unbounded)
        return say("coordinate %1 loses its inertia here", {freedomName(dynamics, fastest)});
    return say("the acceleration of %1 grows without bound", {freedomName(dynamics, fastest)});
}

} // namespace

std::string undefinedPart(Dynamics& dynamics) {
    const Equations::DynamicsLayout& layout = dynamics.equations().dynamics();
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c)
        if (dynamics.phase().contacts[c] == Contact::Closed &&
            !std::isfinite(dynamics.gaps()[c] + dynamics.rowSpeed(dynamics.equations().rowsOf(c).first)))
            return say("the constraint %1", {inQuotes(dynamics.constraints()[c].name)});
    if (!isFinite(dynamics.coefficients(layout.mass)))
        return say("the kinetic energy");
    for (std::size_t i = 0; i < layout.force.size; ++i)
        if (!std::isfinite(dynamics.coefficients(layout.force)[i]))
            return say("the force on %1", {freedomName(dynamics, i)});
    return std::isfinite(dynamics.energy()) ? "" : say("the energy");
}

std::string whyUnsolvable(const Dynamics& dynamics) {
    if (dynamics.outcome() == MultiplierSolver::Outcome::NoInertia)
        return whyNoInertia(dynamics);
    return say("the constraints (%1) are singular here, so their forces are undetermined",
               {listed(closedConstraints(dynamics))});
}

std::string whyStuck(Dynamics& dynamics, const State& state) {
    const Equations::StateLayout& layout = dynamics.equations().state();
    dynamics.adopt(state);
    if (const std::size_t largest = placeOfLargest(layout.velocity.of(state.values));
        std::abs(state.values[layout.velocity.first + largest]) > 1e100)
        return say("%1 runs away beyond the range of numbers", {freedomName(dynamics, largest)});
    if (!dynamics.solve(state.time, state.values))
        return whyUnsolvable(dynamics);
    if (std::abs(dynamics.accelerations()[placeOfLargest(dynamics.accelerations())]) > unbounded)
        return whyUnbounded(dynamics);

    const double ahead = 1e6 * shortestStep(std::max(state.time, 1.0));
    std::vector<double> values = state.values;
    for (std::size_t i = 0; i < layout.position.size; ++i)
        values[i] += ahead * values[layout.velocity.first + i];
    const bool solvable = dynamics.solve(state.time + ahead, values);
    if (const std::string part = undefinedPart(dynamics); !part.empty())
        return say("%1 has no finite value past this point", {part});
    if (!solvable)
        return whyUnsolvable(dynamics);

    std::vector<std::string> names;
    for (const std::size_t c : state.phase.undetermined)
        names.push_back(dynamics.constraints()[c].name);
    if (names.size() == 1)
        return say("%1 has no gradient here, so no force can keep it; write x = 0 and not x^2 = 0", {listed(names)});
    if (!names.empty())
        return say("%1 repeat one another here but not further on, so no forces can keep them all", {listed(names)});
    if (!dynamics.activeRows().empty())
        return say("a constraint (%1) has a corner or an end here", {listed(closedConstraints(dynamics))});
    return say("the equations have no finite solution past this point");
}

} // namespace clab
