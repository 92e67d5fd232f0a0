#include "core/integration/integrator.h"

#include "core/integration/redundancy.h"
#include "core/integration/singularity.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {
namespace {

/// More drift than this means a bad step, which projection must not hide.
constexpr double largestProjection = 1e-8;

constexpr double firstStep = 1e-3;

/// A run may take this many steps in a simulated second, and twice as many in a burst.
constexpr double stepsPerSecond = 1e5;
constexpr double fullCredit = 2 * stepsPerSecond;

bool allFinite(Values values) {
    return std::all_of(values.begin(), values.end(), [](double value) { return std::isfinite(value); });
}

void fail(State& state, const std::exception& error) {
    state.ended = true;
    state.failure = error.what();
}

} // namespace

Integrator::Integrator(Recipe recipe)
    : m_recipe(std::move(recipe)), m_dynamics(*m_recipe.equations, m_recipe.parameters), m_stepper(*m_recipe.equations),
      m_projection(m_dynamics), m_settling(m_dynamics, m_projection) {}

State Integrator::start() {
    const Equations& equations = *m_recipe.equations;
    const Evaluator starting(equations.start(), m_recipe.parameters);
    const Values values = starting.outputs().first(equations.state().size);
    const Values memory = starting.outputs().subspan(values.size());
    if (!allFinite(values))
        throw InputError(say("these parameters give a start that is not a finite number"));

    State state{.values = {values.begin(), values.end()},
                .memory = {memory.begin(), memory.end()},
                .parameters = m_recipe.parameters,
                .stepSize = firstStep,
                .stepCredit = fullCredit};
    try {
        m_settling.start(state);
        makeDueChanges(state);
        finishJump(state);
        m_stepper.prepare(state);
    } catch (const WorkError& error) {
        throw InputError(error.what());
    }
    return state;
}

void Integrator::advance(const State& from, State& to) {
    try {
        step(from, to);
    } catch (const std::runtime_error& error) {
        to = from;
        fail(to, error);
    }
}

void Integrator::step(const State& from, State& to) {
    if (from.stepCredit < 1)
        throw WorkError(say("the motion is too fast to follow: it needs more than 100,000 steps or impacts a second, "
                            "or a force jumps to and fro"));
    const bool changeAhead = from.changesMade < m_recipe.changes.size();
    const double latest = changeAhead ? m_recipe.changes[from.changesMade].time : std::numeric_limits<double>::max();

    to = from;
    to.events.clear();
    to.steps = from.steps + 1;
    const std::optional<Guard> fired = followArc(from, to, latest);
    if (!to.phase.redundantRows.empty())
        markRedundancy(m_dynamics, to);
    updateMemory(to, "");

    to.jumped = fired || to.time == latest;
    if (!to.jumped)
        return;
    m_beforeJump = to;
    try {
        if (fired)
            m_settling.resume(to, fired);
        makeDueChanges(to);
        finishJump(to);
        m_stepper.prepare(to);
    } catch (const std::runtime_error& error) { // the new phase may also prove too large to compile
        to = m_beforeJump;
        fail(to, error);
    }
}

/// The drift that was removed; NaN where there is no way back.
double Integrator::project(State& state) {
    try {
        const double drift = allFinite(state.values) ? m_projection.apply(state.time, state.values) : noValue;
        return m_projection.leftOnRedundantRows(state.time, state.values) <= largestProjection ? drift : noValue;
    } catch (const WorkError&) {
        return noValue;
    }
}

/// Moves `to` to the end of the arc or to its first event, and back onto the constraints.
std::optional<Guard> Integrator::followArc(const State& from, State& to, double latest) {
    const Arc& arc = m_stepper.arcFrom(from);
    m_dynamics.adopt(from);
    for (double size = arc.size; size == arc.size ? size > 0 : size >= shortestStep(from.time);) {
        const double earliest = std::nextafter(from.time, latest);
        to.time = std::clamp(from.time + size, earliest, latest);
        const std::optional<Crossing> crossing = firstCrossing(m_dynamics, from, arc, to.time - from.time);
        const double taken = crossing ? crossing->offset : to.time - from.time;
        arc.valuesAt(taken, to.values);
        to.time = std::clamp(from.time + taken, earliest, to.time);

        if (const double drift = project(to); drift <= largestProjection) {
            m_largestDrift = std::max(m_largestDrift, drift);
            to.stepSize = arc.nextSize;
            to.stepCredit = std::min(fullCredit, from.stepCredit + stepsPerSecond * (to.time - from.time)) - arc.effort;
            return crossing ? std::optional(crossing->guard) : std::nullopt;
        }
        size = taken / 2;
    }
    throw WorkError(whyStuck(m_dynamics, from));
}

void Integrator::makeDueChanges(State& state) {
    const auto due = [&] {
        return state.changesMade < m_recipe.changes.size() && m_recipe.changes[state.changesMade].time <= state.time;
    };
    const auto energy = [&] {
        m_dynamics.adopt(state);
        m_dynamics.evaluate(state.time, state.values);
        return m_dynamics.energy();
    };
    if (!due() || state.ended)
        return;
    const double before = energy();
    for (; due(); ++state.changesMade)
        state.parameters[m_recipe.changes[state.changesMade].parameter] = m_recipe.changes[state.changesMade].value;
    state.changeWork += energy() - before;
    m_settling.resume(state, {});
}

void Integrator::finishJump(State& state) {
    state.eventCount += state.events.size();
    for (const std::string& event : state.events)
        updateMemory(state, event);
}

void Integrator::updateMemory(State& state, const std::string& event) {
    const auto& memories = m_recipe.equations->system().memories();
    const auto listens = [&event](const System::Memory& memory) { return memory.event == event; };
    if (std::none_of(memories.begin(), memories.end(), listens))
        return;
    const Values updates = read({Report::Kind::Memories}, state, state.time);
    for (std::size_t i = 0; i < memories.size(); ++i)
        if (listens(memories[i]))
            state.memory[i] = updates[i];
}

} // namespace clab
