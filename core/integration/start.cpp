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

bool violatesPosition(Dynamics& dynamics, const State& state, std::size_t c) {
    const bool isEntered = dynamics.constraints()[c].is<OneSided>() && dynamics.gaps()[c] < 0;
    if (!(dynamics.phase().contacts[c] == Contact::Closed || isEntered) || !(std::abs(dynamics.gaps()[c]) > 0))
        return false;
    // A coordinate such as l·cos(π/2) is the rounding of the others.
    const Values places = dynamics.equations().state().position.of(state.scales.peaks);
    const double blur =
        1e-15 * *std::ranges::max_element(places) * lengthOf(dynamics.row(dynamics.equations().rowsOf(c).first));
    return !(std::abs(dynamics.gaps()[c]) <= blur) && !startsOn(dynamics, state, c, allowedViolation);
}

bool violatesVelocity(const Dynamics& dynamics, std::size_t c) {
    const std::size_t row = dynamics.equations().rowsOf(c).first;
    const double blur = 1e-15 * lengthOf(dynamics.row(row)) *
                        lengthOf(dynamics.equations().state().velocity.of(dynamics.scales().peaks));
    const double speed = dynamics.rowSpeed(row);
    return (dynamics.phase().contacts[c] == Contact::Closed ? std::abs(speed)
            : dynamics.constraints()[c].isRatchet()         ? -speed
                                                    : 0) > allowedViolation * dynamics.rowSpeedScale(row) + blur;
}

void checkStart(Dynamics& dynamics, const State& state) {
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c) {
        const std::size_t row = dynamics.equations().rowsOf(c).first;
        const std::string name = dynamics.constraints()[c].name;
        if (violatesPosition(dynamics, state, c)) {
            const std::string unit = unitOf(dynamics, row);
            const double distance = distanceTo(dynamics, state, c);
            throw StartError(std::isfinite(distance) ? Message("the start violates %1 by %2",
                                                               {Quoted(name), Quantity{distance, unit, false}})
                                                     : Message("the start violates %1", {Quoted(name)}));
        }
        if (violatesVelocity(dynamics, c))
            throw StartError(
                Message("the start violates %1 by %2",
                        {Quoted(name), Quantity{std::abs(dynamics.rowSpeed(row)) / lengthOf(dynamics.row(row)),
                                                perSecond(unitOf(dynamics, row)), false}}));
    }
    if (const Message part = undefinedPart(dynamics); !part.empty())
        throw InputError(Message("%1 has no finite value at the start", {part}));
}

/// Moves a start onto the constraints that it violates, as little as the masses allow.
void fitStart(Dynamics& dynamics, Projection& projection, State& state) {
    State fitted = state;
    for (int step = 0; step < newtonSteps; ++step) {
        takeSides(dynamics, fitted);
        for (std::size_t c = 0; c < dynamics.constraints().size(); ++c)
            if (violatesPosition(dynamics, fitted, c))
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

/// A rule on the differences of coordinates, such as a rope between two bodies, has a length of its own wherever the
/// origin is. Infinite for any other.
double ownLengthOf(const Dynamics& dynamics, const State& state, std::size_t constraint) {
    const Values place = dynamics.equations().state().position.of(state.values);
    const Values a = dynamics.row(dynamics.equations().rowsOf(constraint).first).first(place.size());
    const bool isOnDifferences = std::abs(std::accumulate(a.begin(), a.end(), 0.0)) <= 1e-14 * lengthOf(a);
    const double length = std::abs(std::inner_product(a.begin(), a.end(), place.begin(), -dynamics.gaps()[constraint]));
    return isOnDifferences && length > 1e-14 * dynamics.gapScale(constraint) ? length
                                                                             : std::numeric_limits<double>::infinity();
}

} // namespace

bool startsOn(Dynamics& dynamics, const State& state, std::size_t constraint, double share) {
    const double gap = dynamics.gaps()[constraint];
    if (gap == 0 || !(std::abs(gap) <= share * dynamics.gapScale(constraint)))
        return gap == 0;
    const std::size_t row = dynamics.equations().rowsOf(constraint).first;
    const double slope = lengthOf(dynamics.row(row));
    std::vector<double> values = state.values;
    for (std::size_t i = 0; i < dynamics.equations().state().position.size; ++i)
        values[i] -= gap / slope * dynamics.row(row)[i] / slope;
    const bool isRounding = std::abs(gap) <= 1e-15 * dynamics.gapScale(constraint);
    const bool isSmall = std::abs(gap) <= 1e-3 * ownLengthOf(dynamics, state, constraint);
    dynamics.evaluate(state.time, values);
    const bool isStraight = std::abs(lengthOf(dynamics.row(row)) - slope) <= 1e-6 * slope;
    dynamics.evaluate(state.time, state.values);
    return isRounding || (isSmall && isStraight);
}

void prepareStart(Dynamics& dynamics, Projection& projection, State& state) {
    measureStart(dynamics, state);
    if (dynamics.equations().system().fitsStart()) {
        fitStart(dynamics, projection, state);
        measureStart(dynamics, state);
    }
    checkStart(dynamics, state);
}

} // namespace clab
