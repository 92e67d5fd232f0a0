#include "core/integration/dynamics.h"

#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>
#include <numeric>

namespace clab {
namespace {

double inner(Values a, Values b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

} // namespace

Dynamics::Dynamics(const Equations& equations, Values parameters)
    : m_equations(equations), m_parameters(parameters.begin(), parameters.end()),
      m_force(equations.state().velocity.size), m_acceleration(m_force.size()),
      m_multipliers(equations.dynamics().b.size), m_watch(equations.watch().size) {
    for (const Equations::Mode& m : equations.modes())
        m_tapes.push_back({{m.dynamics, parameters},
                           {m.gaps, parameters},
                           {m.energy, parameters},
                           {m.exitGuards, parameters},
                           {m.memoryUpdates, parameters},
                           {m.channels, parameters},
                           {m.picture, parameters},
                           {m.textbook, parameters}});
}

void Dynamics::setParameters(Values parameters) {
    m_parameters.assign(parameters.begin(), parameters.end());
    m_flows.clear();
    m_flow = nullptr;
    for (Tapes& t : m_tapes)
        for (Evaluator* tape :
             {&t.dynamics, &t.gaps, &t.energy, &t.exitGuards, &t.memoryUpdates, &t.channels, &t.picture, &t.textbook})
            tape->setParameters(parameters);
}

void Dynamics::adopt(const State& state) {
    if (state.parameters != m_parameters)
        setParameters(state.parameters);
    if (state.phase != m_phase) {
        m_phase = state.phase;
        m_flow = nullptr;
        listActiveRows(m_phase, m_activeRows);
    }

    const Equations::WatchLayout& watch = m_equations.watch();
    std::copy(state.memory.begin(), state.memory.end(), watch.memory.of(m_watch).begin());
    m_watch[watch.eventCount] = static_cast<double>(state.eventCount);
    m_watch[watch.changeWork] = state.changeWork;
    m_watch[watch.startEnergy] = state.startEnergy;
}

void Dynamics::listActiveRows(const Phase& phase, std::vector<std::size_t>& rows) const {
    rows.clear();
    for (std::size_t c = 0; c < phase.contacts.size(); ++c)
        if (phase.contacts[c] == Contact::Closed)
            for (std::size_t index = m_equations.rowsOf(c).first; index < m_equations.rowsOf(c).end(); ++index)
                rows.push_back(index);
}

void Dynamics::evaluate(double time, Values values) {
    Evaluator& tape = tapes().dynamics;
    m_point = tape.variables();
    m_point[0] = time;
    std::copy(values.begin(), values.end(), m_point.begin() + 1);
    m_coefficients = tape.evaluate();
}

Values Dynamics::row(std::size_t index) const {
    return m_coefficients.subspan(m_equations.dynamics().rows.first + index * m_force.size(), m_force.size());
}

double Dynamics::rowNorm(std::size_t index) const {
    return std::sqrt(inner(row(index), row(index)));
}

double Dynamics::rowSpeed(std::size_t index) const {
    return inner(row(index), velocities()) + coefficients(m_equations.dynamics().b)[index];
}

double Dynamics::rowSpeedScale(std::size_t index) const {
    constexpr double creeping = 1e-3; // keeps a scale for a body at rest
    double scale = std::abs(coefficients(m_equations.dynamics().b)[index]);
    for (std::size_t i = 0; i < m_force.size(); ++i)
        scale += std::abs(row(index)[i]) * (std::abs(velocities()[i]) + creeping);
    return scale;
}

Values Dynamics::gaps() {
    return tapes().gaps.evaluate(m_point);
}

double Dynamics::gapScale(std::size_t constraint) const {
    constexpr double nearOrigin = 1e-3; // keeps a scale for a wall through the origin
    const Values gradient = row(m_equations.rowsOf(constraint).first);
    double scale = 0;
    for (std::size_t i = 0; i < m_equations.state().position.size; ++i)
        scale += std::abs(gradient[i]) * (std::abs(m_point[1 + i]) + nearOrigin);
    return scale;
}

double Dynamics::energy() {
    return tapes().energy.evaluate(m_point)[0];
}

void Dynamics::correct(std::span<const std::size_t> rows, Values c, std::span<double> x, std::span<double> lambda) {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    std::fill(m_force.begin(), m_force.end(), 0.0);
    m_failure = m_solver.solve(
        {coefficients(layout.mass), mode().diagonalMass, coefficients(layout.rows), rows, m_force, c}, x, lambda);
    if (m_failure != MultiplierSolver::Outcome::Solved)
        throw WorkError(singularity());
}

bool Dynamics::solvePhase(const Phase& phase, std::span<const std::size_t> rows, std::span<double> acceleration,
                          std::span<double> multipliers) {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    std::fill(multipliers.begin(), multipliers.end(), 0.0);
    std::copy_n(coefficients(layout.force).begin(), m_force.size(), m_force.begin());
    for (std::size_t c = 0; c < phase.contacts.size(); ++c) {
        if (!isSliding(phase.contacts[c]))
            continue;
        const std::size_t index = m_equations.rowsOf(c).first;
        multipliers[index] = -direction(phase.contacts[c]) * coefficients(layout.kineticForce)[c];
        for (std::size_t i = 0; i < m_force.size(); ++i)
            m_force[i] += multipliers[index] * row(index)[i];
    }
    m_failure = m_solver.solve({coefficients(layout.mass), mode().diagonalMass, coefficients(layout.rows), rows,
                                m_force, coefficients(layout.bias)},
                               acceleration, multipliers);
    return m_failure == MultiplierSolver::Outcome::Solved;
}

bool Dynamics::solve(double time, Values values) {
    evaluate(time, values);
    return solvePhase(m_phase, m_activeRows, m_acceleration, m_multipliers);
}

std::string Dynamics::singularity() const {
    if (m_failure == MultiplierSolver::Outcome::NoInertia)
        return "some motion has no inertia here, so its acceleration is undetermined";
    std::vector<std::string> names;
    for (std::size_t c = 0; c < constraints().size(); ++c)
        if (m_phase.contacts[c] == Contact::Closed)
            names.push_back(inQuotes(constraints()[c].name));
    if (m_failure == MultiplierSolver::Outcome::DependentRows)
        return "the constraints (" + joined(names) + ") are singular here, so their forces are undetermined";
    return "the equations have no finite solution past this point";
}

double Dynamics::reactionPower() const {
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    double power = m_coefficients[layout.hiddenPower] + inner(coefficients(layout.hiddenMomentum), m_acceleration);
    for (std::size_t index = 0; index < m_multipliers.size(); ++index)
        if (m_multipliers[index] != 0) // an open row need not even be defined
            power -= m_multipliers[index] * coefficients(layout.b)[index];
    return power;
}

Evaluator& Dynamics::flow() {
    if (m_flow == nullptr) {
        auto known = m_flows.find(m_phase);
        if (known == m_flows.end()) {
            constexpr std::size_t mostFlows = 64;
            if (m_flows.size() == mostFlows)
                m_flows.clear();
            const std::shared_ptr<const Tape> tape = m_equations.flow(m_phase);
            known = m_flows.emplace(m_phase, Flow{tape, {*tape, m_parameters}}).first;
        }
        m_flow = &known->second;
    }
    return m_flow->evaluator;
}

void Dynamics::rates(double time, Values values, std::span<double> result) {
    Evaluator& tape = flow();
    tape.variables()[0] = time;
    std::copy(values.begin(), values.end(), tape.variables().begin() + 1);
    const Values computed = tape.evaluate();
    std::copy(computed.begin(), computed.end(), result.begin());
}

double Dynamics::multiplierScale(std::size_t index) const {
    double force = 0;
    for (const double component : coefficients(m_equations.dynamics().force))
        force += std::abs(component);
    for (const std::size_t active : m_activeRows)
        force += std::abs(m_multipliers[active]) * rowNorm(active);
    return force / rowNorm(index);
}

double Dynamics::rowAcceleration(std::size_t index) const {
    return inner(row(index), m_acceleration) + coefficients(m_equations.dynamics().bias)[index];
}

double Dynamics::constraintError() {
    const Values gap = gaps();
    double largest = 0;
    for (std::size_t c = 0; c < constraints().size(); ++c)
        if (m_phase.contacts[c] == Contact::Closed)
            largest = std::max(largest, std::abs(gap[c]) / rowNorm(m_equations.rowsOf(c).first));
    for (const std::size_t index : m_activeRows)
        largest = std::max(largest, std::abs(rowSpeed(index)) / rowNorm(index));
    return largest;
}

double Dynamics::neededMultiplier(std::size_t constraint) {
    const std::size_t index = m_equations.rowsOf(constraint).first;
    if (m_phase.contacts[constraint] == Contact::Closed)
        return m_multipliers[index];
    Phase holding = m_phase;
    holding.contacts[constraint] = Contact::Closed;
    std::vector<std::size_t> rows;
    listActiveRows(holding, rows);
    std::vector<double> acceleration(m_acceleration.size());
    std::vector<double> multipliers(m_multipliers.size());
    return solvePhase(holding, rows, acceleration, multipliers) ? multipliers[index] : noValue;
}

void Dynamics::fillWatch() {
    const Equations::WatchLayout& watch = m_equations.watch();
    std::copy(m_point.begin(), m_point.end(), m_watch.begin());
    std::copy(m_acceleration.begin(), m_acceleration.end(), watch.acceleration.of(m_watch).begin());
    for (std::size_t c = 0; c < constraints().size(); ++c) {
        m_watch[watch.multiplier.first + c] = m_multipliers[m_equations.rowsOf(c).first];
        m_watch[watch.holds.first + c] = m_phase.contacts[c] == Contact::Closed ? 1 : 0;
    }
}

Values Dynamics::exitGuards() {
    fillWatch();
    return tapes().exitGuards.evaluate(m_watch);
}

Values Dynamics::memoryUpdates() {
    fillWatch();
    return tapes().memoryUpdates.evaluate(m_watch);
}

Values Dynamics::channels() {
    const Equations::WatchLayout& watch = m_equations.watch();
    fillWatch();
    m_watch[watch.reactionPower] = reactionPower();
    m_watch[watch.constraintError] = constraintError();
    for (std::size_t c = 0; c < constraints().size(); ++c)
        if (m_equations.reportsNeeded(c))
            m_watch[watch.needed.first + c] = neededMultiplier(c);
    return tapes().channels.evaluate(m_watch);
}

/// Takes from the velocity what the moving constraints put there, and scales both to a step of unit length.
void Dynamics::fillVirtualDisplacement() {
    const Equations::WatchLayout& watch = m_equations.watch();
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    const std::span<double> allowed = watch.allowed.of(m_watch);
    const Values moving = velocities().first(m_equations.state().position.size);
    const double speed = std::sqrt(inner(moving, moving));
    const double instant = speed > 1e-9 ? 1 / speed : 0;

    m_rowScratch.assign(2 * layout.b.size, 0);
    for (const std::size_t index : m_activeRows)
        m_rowScratch[index] = inner(row(index), velocities());
    std::fill(m_force.begin(), m_force.end(), 0.0);
    m_solver.solve({coefficients(layout.mass), mode().diagonalMass, coefficients(layout.rows), m_activeRows, m_force,
                    m_rowScratch},
                   allowed, std::span(m_rowScratch).subspan(layout.b.size));
    for (std::size_t i = 0; i < allowed.size(); ++i)
        allowed[i] = instant * (allowed[i] + velocities()[i]);
    m_watch[watch.instant] = instant;
    m_watch[watch.virtualWork] = 0;
    for (const std::size_t index : m_activeRows)
        m_watch[watch.virtualWork] += m_multipliers[index] * inner(row(index), allowed);
}

Values Dynamics::textbook() {
    return tapes().textbook.evaluate(m_watch);
}

Values Dynamics::picture() {
    fillVirtualDisplacement();
    return tapes().picture.evaluate(m_watch);
}

} // namespace clab
