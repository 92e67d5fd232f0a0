#include "core/integration/dynamics.h"

#include <algorithm>
#include <numeric>

namespace clab {

Dynamics::Dynamics(const Equations& equations)
    : m_equations(equations), m_acceleration(equations.state().velocity.size),
      m_multipliers(equations.dynamics().b.size) {
    const std::vector<double> unset(equations.inputs().size());
    for (const Equations::Mode& each : equations.modes())
        m_tapes.emplace_back(each.dynamics.tape(), unset);
}

void Dynamics::adopt(const State& state) {
    if (state.parameters != m_parameters || state.phase.sides != m_phase.sides) {
        m_parameters = state.parameters;
        const std::vector<double> inputs = inputsOf(m_parameters, state.phase);
        for (Evaluator& tape : m_tapes)
            tape.setParameters(inputs);
        m_coefficients = {};
    }
    if (state.phase != m_phase) {
        m_phase = state.phase;
        m_equations.listActiveRows(m_phase, m_activeRows);
    }
    m_scales = state.scales;
}

void Dynamics::evaluate(double time, Values values) {
    Evaluator& tape = m_tapes[m_phase.mode];
    // An event solves again and again at one point.
    if (!m_coefficients.empty() && m_point.data() == tape.variables().data() && m_point[0] == time &&
        std::equal(m_point.begin() + 1, m_point.end(), values.begin()))
        return;
    m_point = tape.variables();
    m_point[0] = time;
    std::copy_n(values.begin(), m_point.size() - 1, m_point.begin() + 1);
    m_coefficients = tape.evaluate();
}

void Dynamics::evaluate(const State& state) {
    adopt(state);
    evaluate(state.time, state.values);
}

double Dynamics::accelerationScale(std::size_t freedom) const {
    double largest = 0;
    for (std::size_t i = 0; i < m_acceleration.size(); ++i)
        if (m_scales.groups.empty() || m_scales.groups[i] == m_scales.groups[freedom])
            largest = std::max(largest, std::abs(coefficient(layout().force[i])) / std::sqrt(inertia(i)));
    return largest / std::sqrt(inertia(freedom));
}

Values Dynamics::row(std::size_t index) const {
    return m_coefficients.subspan(layout().rows[index * m_acceleration.size()], m_acceleration.size());
}

double Dynamics::rowNorm(std::size_t index) const {
    double sum = 0;
    for (const std::size_t i : mode().columns[index])
        sum += row(index)[i] / inertia(i) * row(index)[i];
    return std::sqrt(sum);
}

double Dynamics::rowSpeedScale(std::size_t index) const {
    constexpr double past = 1e-3; // keeps a scale for a body that has come to rest
    const Block& velocity = m_equations.state().velocity;
    double scale = std::abs(coefficient(layout().b[index]));
    for (const std::size_t i : mode().columns[index])
        scale += std::abs(row(index)[i]) * (std::abs(m_point[1 + velocity[i]]) + past * m_scales.of(velocity[i]));
    return scale;
}

double Dynamics::gapScale(std::size_t constraint, double past) const {
    constexpr double ofClock = 1e-3;
    const std::size_t index = m_equations.rowsOf(constraint).first;
    double scale = ofClock * m_point[0] * std::abs(coefficient(layout().b[index]));
    for (const std::size_t i : mode().columns[index])
        if (i < m_equations.state().position.size)
            scale += std::abs(row(index)[i]) * (std::abs(m_point[1 + i]) + past * m_scales.of(i));
    return scale;
}

bool Dynamics::factor(std::span<const std::size_t> rows) {
    m_outcome = m_solver.factor(
        {coefficients(layout().mass), mode().diagonalMass, coefficients(layout().rows), mode().columns, rows},
        m_acceleration.size());
    return m_outcome == MultiplierSolver::Outcome::Solved;
}

bool Dynamics::solve(double time, Values values, double damping) {
    evaluate(time, values);
    std::fill(m_multipliers.begin(), m_multipliers.end(), 0.0);
    if (!factor(m_activeRows))
        return false;
    std::ranges::copy(coefficients(layout().force), m_acceleration.begin());
    for (std::size_t c = 0; c < m_phase.contacts.size(); ++c) {
        if (!isSliding(m_phase.contacts[c]))
            continue;
        const std::size_t index = m_equations.rowsOf(c).first;
        m_multipliers[index] = -direction(m_phase.contacts[c]) * coefficient(layout().kineticForce[c]);
        for (const std::size_t i : mode().columns[index])
            m_acceleration[i] += m_multipliers[index] * row(index)[i];
    }
    m_activeMultipliers.clear();
    for (const std::size_t index : m_activeRows)
        m_activeMultipliers.push_back(coefficient(layout().bias[index]) + damping * rowSpeed(index));
    m_solver.solve(m_acceleration, m_activeMultipliers);
    for (std::size_t i = 0; i < m_activeRows.size(); ++i)
        m_multipliers[m_activeRows[i]] = m_activeMultipliers[i];
    return true;
}

bool Dynamics::solve(const State& state) {
    adopt(state);
    return solve(state.time, state.values);
}

double Dynamics::multiplierScale(std::size_t index) const {
    constexpr double elsewhere = 1e-3; // the rounding of forces on other bodies reaches it too
    const double norm = rowNorm(index);
    double own = std::abs(coefficient(layout().bias[index]));
    if (!(norm > 0))
        return 0;
    const std::size_t freedom = mode().columns[index].front();
    double others = accelerationScale(freedom) * std::sqrt(inertia(freedom));
    for (const std::size_t i : mode().columns[index])
        own += std::abs(row(index)[i] * coefficient(layout().force[i])) / inertia(i);
    for (const std::size_t active : m_activeRows)
        if (m_scales.groups[mode().columns[active].front()] == m_scales.groups[freedom])
            others = std::max(others, std::abs(m_multipliers[active]) * rowNorm(active));
    return std::abs(m_multipliers[index]) + (own / norm + elsewhere * others) / norm;
}

double Dynamics::rowAcceleration(std::size_t index) const {
    return std::inner_product(m_acceleration.begin(), m_acceleration.end(), row(index).begin(),
                              coefficient(layout().bias[index]));
}

void Dynamics::rates(std::span<double> result) const {
    const Equations::StateLayout& state = m_equations.state();
    for (std::size_t i = 0; i < state.position.size; ++i)
        result[i] = m_point[1 + state.velocity[i]];
    std::ranges::copy(m_acceleration, state.velocity.of(result).begin());
    result[state.reactionWork] =
        std::inner_product(m_acceleration.begin(), m_acceleration.end(), coefficients(layout().hiddenMomentum).begin(),
                           coefficient(layout().hiddenPower));
    result[state.appliedWork] = coefficient(layout().appliedPower);
    result[state.dissipated] = coefficient(layout().dragPower);
    for (std::size_t c = 0; c < m_phase.contacts.size(); ++c) {
        const Block& rows = m_equations.rowsOf(c);
        const std::size_t entry = ledgerEntryOf(m_equations, c);
        for (std::size_t index = rows.first; index < rows.end() && m_phase.contacts[c] != Contact::Open; ++index)
            result[entry] +=
                (entry == state.dissipated ? 1 : -1) * m_multipliers[index] * coefficient(layout().b[index]);
        if (isSliding(m_phase.contacts[c]))
            result[state.dissipated] -= m_multipliers[rows.first] * rowSpeed(rows.first);
    }
}

std::size_t ledgerEntryOf(const Equations& equations, std::size_t constraint) {
    const Switch::Owner owner = equations.constraints()[constraint].isSwitch()
                                    ? equations.switches()[equations.switchOf(constraint)].owner
                                    : Switch::Owner::Rule;
    return owner == Switch::Owner::Rule   ? equations.state().reactionWork
           : owner == Switch::Owner::Drag ? equations.state().dissipated
                                          : equations.state().appliedWork;
}

} // namespace clab
