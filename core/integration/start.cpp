#include "core/integration/start.h"

#include "core/integration/redundancy.h"
#include "core/integration/scales.h"
#include "core/integration/singularity.h"
#include "core/integration/switching.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clab {
namespace {

/// Of the size of a constraint's terms.
constexpr double allowedViolation = 1e-9;
constexpr int newtonSteps = 60;

double lengthOf(Values row) {
    return std::sqrt(std::inner_product(row.begin(), row.end(), row.begin(), 0.0));
}

/// How far the start is from a constraint, by walking there along the gradient.
double distanceTo(Dynamics& dynamics, const State& state, std::size_t constraint) {
    const std::size_t row = dynamics.equations().rowsOf(constraint).first;
    const std::size_t count = dynamics.equations().state().position.size;
    const double estimate = std::abs(dynamics.gaps()[constraint]) / lengthOf(dynamics.row(row));
    std::vector<double> values = state.values;
    for (int step = 0; step < newtonSteps; ++step) {
        const double stride = dynamics.gaps()[constraint] / std::pow(lengthOf(dynamics.row(row)), 2);
        for (std::size_t i = 0; i < count; ++i)
            values[i] -= stride * dynamics.row(row)[i];
        dynamics.evaluate(state.time, values);
    }
    double distance = 0;
    for (std::size_t i = 0; i < count; ++i)
        distance = std::hypot(distance, values[i] - state.values[i]);
    return std::abs(dynamics.gaps()[constraint]) <= allowedViolation * dynamics.gapScale(constraint) ? distance
                                                                                                     : estimate;
}

/// That of the coordinate on which a row depends most.
std::string unitOf(const Dynamics& dynamics, std::size_t row) {
    const Values a = dynamics.row(row);
    const auto steepest =
        std::max_element(a.begin(), a.end(), [](double x, double y) { return std::abs(x) < std::abs(y); });
    return dynamics.equations().system().freedoms()[steepest - a.begin()].unit;
}

bool violatesPosition(Dynamics& dynamics, std::size_t c) {
    const double gap = dynamics.gaps()[c];
    return (dynamics.phase().contacts[c] == Contact::Closed ? std::abs(gap)
            : dynamics.constraints()[c].kind == Constraint::Kind::OneSided
                ? -gap
                : 0) > allowedViolation * dynamics.gapScale(c);
}

bool violatesVelocity(const Dynamics& dynamics, std::size_t c) {
    const std::size_t row = dynamics.equations().rowsOf(c).first;
    const double speed = dynamics.rowSpeed(row);
    return (dynamics.phase().contacts[c] == Contact::Closed ? std::abs(speed)
            : dynamics.constraints()[c].oneSided.isRatchet  ? -speed
                                                            : 0) > allowedViolation * dynamics.rowSpeedScale(row);
}

void checkStart(Dynamics& dynamics, const State& state) {
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c) {
        const std::size_t row = dynamics.equations().rowsOf(c).first;
        const std::string name = dynamics.constraints()[c].name;
        if (violatesPosition(dynamics, c) || (dynamics.phase().contacts[c] == Contact::Closed &&
                                              std::isnan(dynamics.gapScale(c)) && std::abs(dynamics.gaps()[c]) > 0)) {
            const std::string unit = unitOf(dynamics, row);
            const double distance = distanceTo(dynamics, state, c);
            throw StartError(std::isfinite(distance)
                                 ? say("the start violates %1 by %2", {inQuotes(name), withUnit(distance, unit)})
                                 : say("the start violates %1", {inQuotes(name)}));
        }
        if (violatesVelocity(dynamics, c))
            throw StartError(
                say("the start violates %1 by %2",
                    {inQuotes(name), withUnit(std::abs(dynamics.rowSpeed(row)) / lengthOf(dynamics.row(row)),
                                              perSecond(unitOf(dynamics, row)))}));
    }
    if (const std::string part = undefinedPart(dynamics); !part.empty())
        throw InputError(say("%1 has no finite value at the start", {part}));
}

/// Moves a start onto the constraints that it violates, as little as the masses allow.
void fitStart(Dynamics& dynamics, Projection& projection, State& state) {
    State fitted = state;
    for (int step = 0; step < newtonSteps; ++step) {
        takeSides(dynamics, fitted);
        for (std::size_t c = 0; c < dynamics.constraints().size(); ++c)
            if (violatesPosition(dynamics, c))
                fitted.phase.contacts[c] = Contact::Closed;
        markRedundancy(dynamics, fitted);
        if (!undefinedPart(dynamics).empty())
            return;
        if (projection.applyToPositions(fitted) < 1e-15)
            break;
    }
    // A velocity away from a wall is no violation, and one into it is an impact.
    fitted.phase.contacts = state.phase.contacts;
    markRedundancy(dynamics, fitted);
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c)
        if (violatesVelocity(dynamics, c))
            fitted.phase.contacts[c] = Contact::Closed;
    markRedundancy(dynamics, fitted);
    projection.apply(fitted);
    state.values = fitted.values;
}

/// The sides need scales for their tolerances, and the scales need the masses and forces of those sides.
void measureStart(Dynamics& dynamics, State& state) {
    for (int round = 0; round < 2; ++round) {
        state.scales = {};
        dynamics.evaluate(state);
        updateScales(state, dynamics, 0);
        takeSides(dynamics, state);
    }
}

} // namespace

void prepareStart(Dynamics& dynamics, Projection& projection, State& state) {
    measureStart(dynamics, state);
    if (dynamics.equations().system().fitsStart()) {
        fitStart(dynamics, projection, state);
        measureStart(dynamics, state);
    }
    checkStart(dynamics, state);
}

} // namespace clab
