#include "core/integration/integrator.h"

#include "core/support/errors.h"

#include <algorithm>

namespace clab {
namespace {

/// Error allowed in one step, relative to the state. It keeps a pendulum within 1e-9 rad for 1,000 s.
constexpr double tolerance = 8e-15;
/// What is carried along is only drawn.
constexpr double carriedTolerance = 1e-6;
/// More drift than this means a bad step, which projection must not hide.
constexpr double largestProjection = 1e-8;

/// Fehlberg's error estimate is blind to pure quadratures such as the ledger, and to free flight. In seconds.
constexpr double longestStep = 0.05;
constexpr double firstStep = 1e-3;

/// A run may take this many steps in a simulated second, and twice as many in a burst.
constexpr double stepsPerSecond = 1e5;
constexpr double fullCredit = 2 * stepsPerSecond;

/// Drift shows the error of a motion that is driven by time alone, where the stepper's own estimate is zero.
/// Rounding in the time itself adds to it as a run goes on, and no step is short enough to remove that.
double sizeForDrift(double taken, double drift, std::size_t steps) {
    constexpr double shortest = 1e-4;
    const double allowed = 1e-12 + 1e-15 * static_cast<double>(steps);
    return drift < allowed / 100 ? longestStep : std::max(taken * std::pow(allowed / drift, 1.0 / 8), shortest);
}

bool allFinite(Values values) {
    return std::all_of(values.begin(), values.end(), [](double value) { return std::isfinite(value); });
}

} // namespace

Integrator::Integrator(Recipe recipe)
    : m_recipe(std::move(recipe)), m_dynamics(*m_recipe.equations, m_recipe.parameters), m_stepper(m_dynamics),
      m_projection(m_dynamics), m_locator(m_dynamics, m_stepper), m_settling(m_dynamics, m_projection) {
    m_start.rates.resize(m_recipe.equations->state().size);
    m_end.rates.resize(m_start.rates.size());
}

State Integrator::start() {
    const Equations& equations = *m_recipe.equations;
    const Evaluator starting(equations.start(), m_recipe.parameters);
    const Values values = starting.outputs().first(equations.state().size);
    const Values memory = starting.outputs().subspan(values.size());
    if (!allFinite(values))
        throw InputError("these parameters give a start that is not a finite number");

    State state{.values = {values.begin(), values.end()},
                .memory = {memory.begin(), memory.end()},
                .parameters = m_recipe.parameters,
                .stepSize = firstStep,
                .stepCredit = fullCredit};
    try {
        m_settling.start(state);
        makeDueChanges(state);
        finishJump(state);
    } catch (const WorkError& error) {
        throw InputError(std::string("the motion cannot start: ") + error.what());
    }
    return state;
}

void Integrator::advance(const State& from, State& to) {
    try {
        step(from, to);
    } catch (const WorkError& error) {
        to = from;
        to.ended = true;
        to.failure = error.what();
    }
}

void Integrator::beginStep(const State& from) {
    m_dynamics.adopt(from);
    m_start.time = from.time;
    m_start.values = from.values;
    m_dynamics.rates(from.time, from.values, m_start.rates);
}

void Integrator::step(const State& from, State& to) {
    if (from.stepCredit < 1)
        throw WorkError("the motion is too fast to follow: it needs more than 100,000 steps or impacts a second");
    beginStep(from);
    const bool changeAhead = from.changesMade < m_recipe.changes.size();
    const double latest = changeAhead ? m_recipe.changes[from.changesMade].time : std::numeric_limits<double>::max();

    to = from;
    to.events.clear();
    to.stepSize = takeAcceptedStep(from, latest);
    const std::optional<EventLocator::Crossing> crossing = m_locator.search(m_start, m_end);
    if (crossing) {
        m_stepper.step(m_start, crossing->offset, m_end.values);
        m_end.time = std::clamp(from.time + crossing->offset, std::nextafter(from.time, latest), m_end.time);
        to.stepSize = std::clamp(3 * crossing->offset, to.stepSize / 4, to.stepSize);
    }
    to.time = m_end.time;
    to.values = m_end.values;
    to.steps = from.steps + 1;
    to.stepCredit = std::min(fullCredit, from.stepCredit + stepsPerSecond * (to.time - from.time)) - 1;
    updateMemory(to, "");

    to.jumped = crossing || to.time == latest;
    if (!to.jumped)
        return;
    if (crossing)
        m_settling.resume(to, crossing->guard);
    makeDueChanges(to);
    finishJump(to);
}

/// Fills m_end, and returns the size to try next.
double Integrator::takeAcceptedStep(const State& from, double latest) {
    for (double size = from.stepSize;;) {
        m_end.time = std::min(m_start.time + size, latest);
        const double taken = m_end.time - m_start.time;
        m_stepper.step(m_start, taken, m_end.values);
        // Odeint would accept a step that holds NaN.
        const double ratio = allFinite(m_end.values) ? errorRatio() : noValue;
        const double growth = std::isnan(ratio) ? 0.2 : std::clamp(0.85 * std::pow(ratio, -1.0 / 8), 0.2, 4.0);
        if (ratio <= 1) {
            const double drift = m_projection.apply(m_end.time, m_end.values);
            m_dynamics.rates(m_end.time, m_end.values, m_end.rates);
            if (drift <= largestProjection && allFinite(m_end.rates)) {
                m_largestDrift = std::max(m_largestDrift, drift);
                return m_end.time == latest
                           ? size
                           : std::min({taken * growth, sizeForDrift(taken, drift, from.steps), longestStep});
            }
        }
        size = taken * (ratio <= 1 ? 0.2 : growth);
        if (size < 1e-14 * std::max(m_start.time, 1e-6))
            throw WorkError(m_dynamics.singularity());
    }
}

double Integrator::errorRatio() const {
    const Equations::StateLayout& layout = m_recipe.equations->state();
    const auto worst = [this](const Block& block, double allowed) {
        // A value passing through zero is measured against its fellows.
        const double fellows = std::min(sizeOf(block.of(m_end.values)), 1.0);
        double ratio = 0;
        for (std::size_t i = block.first; i < block.end(); ++i)
            ratio = std::max(ratio, std::abs(m_stepper.error()[i]) / (allowed * (std::abs(m_end.values[i]) + fellows)));
        return ratio;
    };
    return std::max({worst(layout.position, tolerance), worst(layout.velocity, tolerance),
                     worst(layout.carried, carriedTolerance)});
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
    const Values updates = solveAt(state, state.time).memoryUpdates();
    for (std::size_t i = 0; i < memories.size(); ++i)
        if (listens(memories[i]))
            state.memory[i] = updates[i];
}

Dynamics& Integrator::solveAt(const State& from, double time) {
    if (time == from.time) {
        m_dynamics.adopt(from);
        m_dynamics.solve(time, from.values);
    } else {
        beginStep(from);
        m_stepper.step(m_start, time - from.time, m_end.values);
        m_dynamics.solve(time, m_end.values);
    }
    return m_dynamics;
}

} // namespace clab
