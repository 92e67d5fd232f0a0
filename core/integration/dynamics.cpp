#include "core/integration/dynamics.h"

#include "core/integration/singularity.h"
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
      m_multipliers(equations.dynamics().b.size) {
    for (const Equations::Mode& m : equations.modes())
        m_tapes.push_back(
            {{m.dynamics, parameters}, {m.gaps, parameters}, {m.energy, parameters}, {m.exitGuards, parameters}});
}

void Dynamics::adopt(const State& state) {
    if (state.parameters != m_parameters) {
        m_parameters = state.parameters;
        for (Tapes& t : m_tapes)
            for (Evaluator* tape : {&t.dynamics, &t.gaps, &t.energy, &t.exitGuards})
                tape->setParameters(m_parameters);
    }
    if (state.phase != m_phase) {
        m_phase = state.phase;
        m_equations.listActiveRows(m_phase, m_activeRows);
    }
}

void Dynamics::evaluate(double time, Values values) {
    Evaluator& tape = tapes().dynamics;
    m_point = tape.variables();
    m_point[0] = time;
    std::copy(values.begin(), values.end(), m_point.begin() + 1);
    m_coefficients = tape.evaluate();
    m_gaps = {};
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
    if (m_gaps.empty())
        m_gaps = tapes().gaps.evaluate(m_point);
    return m_gaps;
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
        throw WorkError(whyUnsolvable(*this));
}

bool Dynamics::solve(double time, Values values) {
    evaluate(time, values);
    const Equations::DynamicsLayout& layout = m_equations.dynamics();
    std::fill(m_multipliers.begin(), m_multipliers.end(), 0.0);
    std::copy_n(coefficients(layout.force).begin(), m_force.size(), m_force.begin());
    for (std::size_t c = 0; c < m_phase.contacts.size(); ++c) {
        if (!isSliding(m_phase.contacts[c]))
            continue;
        const std::size_t index = m_equations.rowsOf(c).first;
        m_multipliers[index] = -direction(m_phase.contacts[c]) * coefficients(layout.kineticForce)[c];
        for (std::size_t i = 0; i < m_force.size(); ++i)
            m_force[i] += m_multipliers[index] * row(index)[i];
    }
    m_failure = m_solver.solve({coefficients(layout.mass), mode().diagonalMass, coefficients(layout.rows), m_activeRows,
                                m_force, coefficients(layout.bias)},
                               m_acceleration, m_multipliers);
    return m_failure == MultiplierSolver::Outcome::Solved;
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

Values Dynamics::exitGuards() {
    return tapes().exitGuards.evaluate(m_point);
}

} // namespace clab
