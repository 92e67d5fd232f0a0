#include "core/integration/projection.h"

#include <algorithm>

namespace clab {

double sizeOf(Values values) {
    double size = 1e-3;
    for (const double value : values)
        size = std::max(size, std::abs(value));
    return size;
}

Projection::Projection(Dynamics& dynamics)
    : m_dynamics(dynamics), m_residual(dynamics.equations().dynamics().b.size),
      m_change(dynamics.equations().state().velocity.size), m_unused(m_residual.size()) {}

double Projection::correct(std::span<const std::size_t> rows, std::span<double> part) {
    m_dynamics.correct(rows, m_residual, m_change, m_unused);
    double largest = 0;
    for (std::size_t i = 0; i < part.size(); ++i) {
        part[i] += m_change[i];
        largest = std::max(largest, std::abs(m_change[i]));
    }
    return largest / sizeOf(part);
}

double Projection::applyToPositions(double time, std::span<double> values) {
    const Equations& equations = m_dynamics.equations();
    const auto binds = [this](std::size_t c) {
        return m_dynamics.phase().contacts[c] == Contact::Closed && m_dynamics.constraints()[c].restrictsPosition() &&
               !m_dynamics.phase().isRedundant(m_dynamics.equations().rowsOf(c).first);
    };
    m_rows.clear();
    for (std::size_t c = 0; c < m_dynamics.constraints().size(); ++c)
        if (binds(c))
            m_rows.push_back(equations.rowsOf(c).first);
    if (m_rows.empty())
        return 0;

    // Drift within one step is so small that one Newton step takes it down to rounding.
    m_dynamics.evaluate(time, values);
    const Values gaps = m_dynamics.gaps();
    for (std::size_t c = 0; c < gaps.size(); ++c)
        m_residual[equations.rowsOf(c).first] = gaps[c];
    return correct(m_rows, equations.state().position.of(values));
}

double Projection::leftOnRedundantRows(double time, Values values) {
    if (m_dynamics.phase().redundantRows.empty())
        return 0;
    m_dynamics.evaluate(time, values);
    double longest = 0;
    for (const std::size_t row : m_dynamics.activeRows())
        longest = std::max(longest, m_dynamics.rowNorm(row));
    const Equations::StateLayout& layout = m_dynamics.equations().state();
    double left = 0;
    for (const std::size_t row : m_dynamics.phase().redundantRows)
        if (const double speed = std::abs(m_dynamics.rowSpeed(row)); speed > 0)
            left = std::max(
                left, speed / (std::max(m_dynamics.rowNorm(row), 1e-3 * longest) * sizeOf(layout.velocity.of(values))));
    return left;
}

double Projection::apply(double time, std::span<double> values) {
    if (m_dynamics.activeRows().empty())
        return 0;
    const double moved = applyToPositions(time, values);
    m_dynamics.evaluate(time, values);
    for (const std::size_t row : m_dynamics.activeRows())
        m_residual[row] = m_dynamics.rowSpeed(row);
    return std::max(moved, correct(m_dynamics.activeRows(), m_dynamics.equations().state().velocity.of(values)));
}

} // namespace clab
