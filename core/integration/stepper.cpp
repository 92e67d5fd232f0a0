#include "core/integration/stepper.h"

#include "core/integration/projection.h"

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

/// The size of the last terms of a series, relative to its value: they are at the level of rounding.
constexpr double seriesTolerance = 1e-15;
/// What is carried along is only drawn.
constexpr double carriedTolerance = 1e-8;
/// In seconds. A series that reaches less far than the first is next to a point where there is none.
constexpr double shortestReach = 1e-9;
constexpr double longestStep = 0.5;
/// At a symmetric start the last terms may all vanish, so steps start short and grow no faster than this.
constexpr double mostGrowth = 8;
constexpr double instructionsOfSmallModel = 400;

constexpr std::size_t lastTerm = SeriesTape::degree;

/// Shortens `size` until a series has converged, measured against itself.
double resolving(Series::Coefficients c, double size) {
    if (c[lastTerm] == 0 && c[lastTerm - 1] == 0)
        return size;
    const Polynomial curve(c);
    double power = std::pow(size, lastTerm - 1);
    const double shrink = 0.85;
    const double shrinkPower = std::pow(shrink, lastTerm - 1);
    for (; size >= shortestReach; size *= shrink, power *= shrinkPower)
        if ((std::abs(c[lastTerm - 1]) + std::abs(c[lastTerm]) * size) * power <=
            seriesTolerance * (std::abs(c[0]) + curve.swing(size)))
            return size;
    return 0;
}

/// Shortens `size` until an exponent cannot rush in on zero from afar.
double approaching(Series::Coefficients c, double size) {
    const Polynomial curve(c);
    while (size >= shortestReach && curve.swing(size) > std::max(4.0, std::abs(c[0]) / 2))
        size /= 2;
    return size;
}

/// Ends a step just after a switch has changed its sign, by more than rounding could.
double untilSwitch(Series::Coefficients c, double size, const State& from, double scale) {
    const Polynomial margin(c, c[0] > 0 ? 1 : -1);
    const double level = -1e-15 * std::max(scale, margin.atZero());
    const std::optional<Polynomial::Bracket> fall = margin.firstFall(level, size);
    const double tick = 4 * std::numeric_limits<double>::epsilon() * std::max(from.time, 1e-3);
    return fall ? std::min(margin.crossing(level, *fall, tick / 4) + tick, size) : size;
}

} // namespace

Stepper::Scratch& Stepper::scratchFor(const State& state) {
    constexpr std::size_t mostPhases = 32;
    if (m_current != nullptr && m_current->first == state.phase && state.parameters == m_parameters)
        return m_current->second;
    m_current = nullptr;
    if (state.parameters != m_parameters || m_scratch.size() == mostPhases) {
        m_arcStep.reset();
        m_scratch.clear();
        m_parameters = state.parameters;
    }
    auto known = m_scratch.find(state.phase);
    if (known == m_scratch.end()) {
        const std::shared_ptr<const Flow> flow = m_equations.flow(state.phase);
        known = m_scratch.emplace(state.phase, Scratch{flow, {flow->motion(), m_parameters}}).first;
    }
    m_current = &*known;
    return known->second;
}

double Stepper::reachOfValues(const Series& series, const State& from) const {
    const Equations::StateLayout& layout = m_equations.state();
    std::array<double, 2> excess{}; // of the last two terms, at a step of 1 s
    double sum = 0;
    const auto weigh = [&](const Block& block, double allowed) {
        // A value passing through zero is measured against its fellows.
        const double fellows = std::min(sizeOf(block.of(from.values)), 1.0);
        for (std::size_t i = block.first; i < block.end(); ++i) {
            const Series::Coefficients c = series.value(i);
            const double weight = 1 / (allowed * (std::abs(c[0]) + fellows));
            excess = {std::max(excess[0], std::abs(c[lastTerm - 1]) * weight),
                      std::max(excess[1], std::abs(c[lastTerm]) * weight)};
            sum += c[1] + c[lastTerm];
        }
    };
    weigh(layout.position, seriesTolerance);
    weigh(layout.velocity, seriesTolerance);
    weigh(layout.carried, carriedTolerance);
    weigh({layout.reactionWork, layout.size - layout.reactionWork}, 1e3 * seriesTolerance);
    return std::isfinite(sum)
               ? std::min(std::pow(excess[0], -1.0 / (lastTerm - 1)), std::pow(excess[1], -1.0 / lastTerm))
               : 0;
}

bool Stepper::followSeries(Scratch& scratch, const State& from) {
    Series& series = scratch.series;
    series.expand(from.time, from.values);
    const std::size_t count = from.values.size();

    double size =
        std::min({reachOfValues(series, from), mostGrowth * std::max(from.stepSize, shortestReach), longestStep});
    for (std::size_t i = count; i < scratch.flow->outputCount(); ++i)
        size = resolving(series.output(i), size);
    for (std::size_t i = 0; i < series.exponentCount(); ++i)
        size = approaching(series.exponentAt(i), size);
    // A switch without a value belongs to a branch that is not taken.
    for (std::size_t i = 0; i < series.switchCount(); ++i)
        size = std::isfinite(series.switchAt(i)[1]) ? resolving(series.switchAt(i), size) : size;
    if (size < std::max(shortestReach, shortestStep(from.time)))
        return false;

    m_arc.nextSize = size;
    for (std::size_t i = 0; i < series.switchCount(); ++i)
        if (std::isfinite(series.switchAt(i)[1]))
            size = untilSwitch(series.switchAt(i), size, from, sizeOf(m_equations.state().position.of(from.values)));
    m_arc.size = size;
    m_arc.values.clear();
    m_arc.guardValues.clear();
    for (std::size_t i = 0; i < count; ++i)
        m_arc.values.emplace_back(series.value(i));
    for (std::size_t i = 0; i < m_arc.guards.size(); ++i)
        m_arc.guardValues.emplace_back(series.output(count + i));
    return true;
}

const Arc& Stepper::arcFrom(const State& from) {
    if (m_arcStep == from.steps)
        return m_arc;
    m_arcStep.reset();
    Scratch& scratch = scratchFor(from);
    m_arc.guards = scratch.flow->guards();
    m_arc.effort = std::max(1.0, static_cast<double>(scratch.flow->motion().tape().size()) / instructionsOfSmallModel);
    if (!followSeries(scratch, from))
        m_bridging.span(scratch.series, from, m_arc);
    m_arcStep = from.steps;
    return m_arc;
}

std::span<const double> Stepper::read(const Report& report, const State& from, double time) {
    Scratch& scratch = scratchFor(from);
    auto known = scratch.reports.find(report);
    if (known == scratch.reports.end())
        known = scratch.reports.try_emplace(report, scratch.flow->tape(report), m_parameters).first;
    const std::span<double> variables = known->second.variables();
    variables[0] = time;
    if (time == from.time)
        std::copy(from.values.begin(), from.values.end(), variables.begin() + 1);
    else
        arcFrom(from).valuesAt(time - from.time, variables.subspan(1));
    std::copy(from.memory.begin(), from.memory.end(), variables.subspan(1 + from.values.size()).begin());
    std::ranges::copy(std::array{static_cast<double>(from.eventCount), from.changeWork, from.startEnergy},
                      variables.last<3>().begin());
    return known->second.evaluate();
}

} // namespace clab
