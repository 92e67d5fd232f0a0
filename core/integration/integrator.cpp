#include "core/integration/integrator.h"

#include "core/integration/dead_centre.h"
#include "core/integration/event_locator.h"
#include "core/integration/grips.h"
#include "core/integration/redundancy.h"
#include "core/integration/scales.h"
#include "core/integration/singularity.h"
#include "core/integration/switching.h"
#include "core/mechanics/tolerances.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {
namespace {

constexpr double rounding = std::numeric_limits<double>::epsilon();

/// More drift than this means a bad step, which projection must not hide. Without projection, it earns a warning.
constexpr double largestProjection = 1e-8;
/// A close encounter may be over before the clock moves. One that takes more such steps is a collision.
constexpr int mostStalledSteps = 3000;
constexpr double effortOfJump = 3; // against that of a step

bool allFinite(Values values) {
    return std::all_of(values.begin(), values.end(), [](double value) { return std::isfinite(value); });
}

void fail(State& state, const WorkError& error) {
    state.ended = true;
    state.failure = error.message();
}

/// As if each number had been rounded another way. A zero stays one, as it was typed exactly.
void perturb(std::span<double> values) {
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] *= 1 + (i % 3 == 0 ? -2.0 : 1.0 + static_cast<double>(i % 2)) * rounding;
}

} // namespace

Integrator::Integrator(Recipe recipe)
    : m_recipe(std::move(recipe)), m_dynamics(*m_recipe.equations), m_projection(m_dynamics),
      m_events(m_dynamics, m_projection) {}

State Integrator::start() {
    const Equations& equations = *m_recipe.equations;
    if (m_recipe.course) // a model without small motions says so at once
        m_stepper = stepperFor(m_recipe, m_dynamics);
    const Evaluator starting(equations.start(), m_recipe.parameters);
    const Values values = starting.outputs().first(equations.state().size);
    if (!allFinite(values))
        throw InputError(Message("these parameters give a start that is not a finite number"));

    State state{.values = {values.begin(), values.end()}, .parameters = m_recipe.parameters};
    std::optional<Start> start = m_recipe.start ? std::optional(*m_recipe.start) : std::nullopt;
    if (m_recipe.isPerturbed)
        perturb(start ? start->values : state.values);
    try {
        m_events.start(state, start);
        makeDueChanges(state);
    } catch (const WorkError& error) {
        throw InputError(error.message());
    }
    state.eventCount = state.events.size();
    updateScales(state, m_dynamics, 0);
    return state;
}

void Integrator::prepare(const State& from) {
    if (m_arcStep == from.steps)
        return;
    m_arcStep.reset();
    m_isQuick = m_quick.step(from);
    m_hasArc = !m_isQuick;
    if (!m_isQuick && !m_stepper)
        m_stepper = stepperFor(m_recipe, m_dynamics);
    m_arc = m_isQuick ? m_quick.extent() : m_stepper->arcFrom(from);
    m_arcStep = from.steps;
}

const Arc& Integrator::arcFrom(const State& from) {
    prepare(from);
    if (!std::exchange(m_hasArc, true))
        m_arc = m_quick.arc();
    return m_arc;
}

const Arc& Integrator::arcFrom(const State& from, std::span<const std::size_t> wanted,
                               std::span<StridedSeries> curves) {
    prepare(from);
    std::ranges::transform(wanted, curves.begin(), [this](std::size_t i) {
        return m_isQuick ? m_quick.curve(i) : StridedSeries{m_arc.curves[i]->data(), 1};
    });
    return m_arc;
}

std::span<const double> Integrator::anglesAfter(const State& from) {
    prepare(from);
    return m_isQuick ? m_quick.angles() : std::span<const double>();
}

void Integrator::advance(const State& from, State& to) {
    try {
        prepare(from);
        if (!m_isQuick || to.steps != from.steps || to.ended || to.values.empty()) // else it is that state already
            to = from;
        if (m_isQuick) {
            m_quick.land(to);
            m_largestDrift = std::max(m_largestDrift, m_quick.drift());
        } else {
            step(from, to);
            noteGeneralStep(m_recipe, from, to);
        }
    } catch (const WorkError& error) {
        to = from;
        fail(to, error);
    }
}

bool Integrator::moveOn(State& state, State& next) {
    const bool isQuick = m_isQuick && m_arcStep == state.steps;
    if (isQuick)
        m_quick.land(state);
    else
        std::swap(state, next);
    return isQuick;
}

void Integrator::step(const State& from, State& to) {
    const bool changeAhead = from.changesMade < m_recipe.changes.size();
    const double latest = changeAhead ? m_recipe.changes[from.changesMade].time : std::numeric_limits<double>::max();

    to.events.clear();
    to.steps = from.steps + 1;
    std::optional<Guard> fired = followArc(from, to, latest);
    renewFriction(m_dynamics, to);
    if (!to.phase.redundantRows.empty())
        markRedundancy(m_dynamics, to);
    if (!fired && m_recipe.method.projects && isNearDeadCentre(m_dynamics, to))
        if (const std::vector<std::size_t> idle = idleWalls(m_dynamics, to); !idle.empty())
            fired = Guard{Guard::Kind::Release, idle.front()};

    to.jumped = fired || to.time == latest;
    if (!to.jumped)
        return;
    m_beforeJump = to;
    try {
        if (fired)
            m_events.resume(to, fired);
        makeDueChanges(to);
    } catch (const WorkError& error) {
        to = m_beforeJump;
        return fail(to, error);
    }
    updateScales(to, m_dynamics, 0);
    checkLedger(to);
    ++to.jumps;
    to.eventCount += to.events.size();
    to.history.implicitSteps = 0;
    to.pace.effort += effortOfJump * m_arc.effort;
}

/// Puts the end of a step back onto the constraints. False if it is no state to go on from.
bool Integrator::land(State& state, const Arc& arc, double span) {
    if (!allFinite(state.values))
        return false;
    if (!m_recipe.method.projects) {
        m_dynamics.evaluate(state.time, state.values);
        if (!state.driftingSince && !(m_projection.violation(state, span, false) <= largestProjection))
            state.driftingSince = state.time;
        return std::isfinite(m_dynamics.energy());
    }
    try {
        m_drift = m_projection.apply(state, span);
    } catch (const WorkError&) {
        return false;
    }
    if (!state.phase.redundantRows.empty())
        m_drift = std::max(m_projection.violation(state, span, true), m_drift);
    // Next to a flat position, rounding is magnified.
    const double allowed = arc.kind == Arc::Kind::Flat ? 100 * largestProjection : largestProjection;
    return (m_drift <= allowed || m_recipe.method.hasFixedStep()) && allFinite(state.values) &&
           std::isfinite(m_dynamics.energy());
}

/// Moves `to` to the end of the arc or to its first event.
std::optional<Guard> Integrator::followArc(const State& from, State& to, double latest) {
    const Arc& arc = arcFrom(from);
    const double tick = std::nextafter(from.time, latest) - from.time;
    m_dynamics.adopt(from);
    for (double size = arc.size; size > 1e-12 * arc.size && from.history.stalledSteps < mostStalledSteps;) {
        to.time = std::clamp(from.time + size, from.time + tick, latest);
        // The step is what the clock shows, unless that is too coarse for it.
        const double whole = size > 64 * tick ? to.time - from.time : std::min(size, to.time - from.time);
        const std::optional<Crossing> crossing = firstCrossing(m_dynamics, from, arc, whole);
        const double span = crossing ? crossing->offset : whole;
        arc.valuesAt(span, to.values);
        if (crossing)
            to.time = std::clamp(from.time + span, from.time + tick, to.time);
        // Past an event, the forces may well be those of another branch.
        if (land(to, arc, span) &&
            (crossing || allFinite(m_dynamics.coefficients(m_recipe.equations->dynamics().force)))) {
            account(from, to, arc, span);
            to.history.stalledSteps = span < tick ? from.history.stalledSteps + 1 : 0;
            return crossing ? crossing->guard : std::nullopt;
        }
        size = m_recipe.method.hasFixedStep() || arc.kind != Arc::Kind::Regular ? 0 : span / 2;
    }
    throw WorkError(whyStuck(m_dynamics, from, m_recipe.method));
}

/// Brings the scales, the history and the pace up to the end of a step, where the dynamics is evaluated.
void Integrator::account(const State& from, State& to, const Arc& arc, double span) {
    m_largestDrift = std::max(m_largestDrift, m_drift);
    updateScales(to, m_dynamics, span);
    if (arc.kind == Arc::Kind::Linear) {
        const double after = imbalanceOf(to, m_dynamics);
        const double size = to.scales.energy + 1e-3 * std::abs(m_dynamics.energy());
        m_dynamics.evaluate(from);
        if (std::abs(after - imbalanceOf(from, m_dynamics)) > 1e-9 * size)
            throw WorkError(
                Message("the energy jumps here; write the step with abs, as in x/abs(x), and it is followed"));
        m_dynamics.evaluate(to);
    }
    checkLedger(to);

    to.history = arc.next;
    if (span < arc.size / 2)
        to.history.size = std::min(arc.next.size, std::max(8 * span, from.history.size / 2));
    // The rounding of a body that is held still grows with the square of the step.
    if (m_drift > usualDrift && arc.kind == Arc::Kind::Regular && arc.size == arc.unit &&
        m_recipe.method.kind == Method::Kind::Taylor)
        to.history.size = std::min(to.history.size, span / 2);

    to.pace = {from.pace.effort + arc.effort, from.pace.since};
    // Steps that grow with the time itself, as on the way out of a singular start, say nothing of what is to come.
    if (to.pace.effort >= effortOfStretch)
        to.pace = {0, to.time, to.time > 4 * from.pace.since ? 0 : to.pace.effort / (to.time - from.pace.since)};
}

void Integrator::checkLedger(State& state) const {
    state.worstImbalance = std::max(state.worstImbalance, std::abs(imbalanceOf(state, m_dynamics)));
    const Scales& scales = state.scales;
    // The peak would hide what a close encounter has cost.
    const double usual = std::max(scales.energyAtRest, state.time > 0 ? scales.action / state.time : 0);
    const double potential = m_dynamics.coefficient(m_dynamics.equations().dynamics().potential);
    const double excess = state.worstImbalance - 1e10 * smallestNumber;
    const bool hasLength =
        std::ranges::any_of(std::span(scales.peaks).first(m_dynamics.equations().state().velocity.first),
                            [](double peak) { return peak > 0; });
    if (excess <= largestImbalance * usual || scales.energy == 0 || !hasLength)
        state.unbalancedSince.reset(); // it may have been off while next to nothing had happened
    else if (!state.unbalancedSince && excess > largestImbalance * scales.energyNow + 1e-12 * std::abs(potential))
        state.unbalancedSince = state.time;
}

void Integrator::makeDueChanges(State& state) {
    const auto due = [&] {
        return state.changesMade < m_recipe.changes.size() && m_recipe.changes[state.changesMade].time <= state.time;
    };
    if (!due() || state.ended)
        return;
    m_dynamics.evaluate(state);
    const double before = m_dynamics.energy();
    for (; due(); ++state.changesMade)
        state.parameters[m_recipe.changes[state.changesMade].parameter] = m_recipe.changes[state.changesMade].value;
    takeSides(m_dynamics, state);
    state.changeWork += m_dynamics.energy() - before;
    m_events.resume(state, {});
}

} // namespace clab
