#include "core/integration/projection.h"

#include "core/integration/displacement.h"
#include "core/integration/singularity.h"
#include "core/support/errors.h"

#include <algorithm>

namespace clab {

Projection::Projection(Dynamics& dynamics)
    : m_dynamics(dynamics), m_change(dynamics.equations().state().velocity.size) {}

void Projection::factor(std::span<const std::size_t> rows) {
    if (!m_dynamics.factor(rows))
        throw WorkError(whyUnsolvable(m_dynamics));
    m_residual.assign(rows.size(), 0.0);
}

/// For a body that is held still, it is what the forces would have done to it in the step.
double Projection::sizeOf(const State& state, std::size_t index, double span) const {
    const Equations::StateLayout& layout = m_dynamics.equations().state();
    const double size =
        std::max({std::abs(state.values[index]), state.scales.peaks[index], state.scales.shared[index]});
    if (index >= layout.velocity.first)
        return size + m_dynamics.accelerationScale(index - layout.velocity.first) * span;
    const double travel = std::abs(state.values[layout.velocity[index]]) * span;
    return size + (state.scales.shared[index] > 0 ? 0 : travel + m_dynamics.accelerationScale(index) * span * span);
}

double Projection::correct(State& state, const Block& part, double span) {
    std::fill(m_change.begin(), m_change.end(), 0.0);
    m_dynamics.solver().solve(m_change, m_residual);
    const bool isOfPositions = &part == &m_dynamics.equations().state().position;
    double largest = 0;
    if (isOfPositions) {
        if (span > 0) // the drift of one step is small
            m_dynamics.displace(state.values, m_change);
        else
            displaceFar(m_dynamics, state, m_change);
        for (const double angle : std::span(m_change).subspan(part.size))
            largest = std::max(largest, m_dynamics.equations().system().quaternions().empty() ? 0 : std::abs(angle));
    }
    for (std::size_t i = 0; i < part.size; ++i) {
        state.values[part[i]] += isOfPositions ? 0 : m_change[i];
        // Rounding is by far the most usual change, and the quickest to tell.
        const double quick =
            std::abs(m_change[i]) / std::max(state.scales.peaks[part[i]], state.scales.shared[part[i]]);
        if (m_change[i] != 0)
            largest = std::max(quick < 1e-14 ? quick : std::abs(m_change[i]) / sizeOf(state, part[i], span), largest);
    }
    return largest;
}

void Projection::factorGaps(const State& state) {
    const Equations& equations = m_dynamics.equations();
    const Phase& phase = m_dynamics.phase();
    m_dynamics.evaluate(state.time, state.values);
    std::vector<double> gaps;
    m_rows.clear();
    for (std::size_t c = 0; c < phase.contacts.size(); ++c) {
        if (phase.contacts[c] == Contact::Closed && m_dynamics.constraints()[c].restrictsPosition() &&
            !phase.isRedundant(equations.rowsOf(c).first)) {
            m_rows.push_back(equations.rowsOf(c).first);
            gaps.push_back(m_dynamics.gaps()[c]);
        }
    }
    factor(m_rows);
    m_residual = gaps;
}

double Projection::applyToPositions(State& state) {
    factorGaps(state);
    return correct(state, m_dynamics.equations().state().position, 0);
}

std::vector<double> Projection::foresee(const State& state) {
    const Equations& equations = m_dynamics.equations();
    factorGaps(state);
    std::ranges::fill(m_change, 0.0);
    m_dynamics.solver().solve(m_change, m_residual);
    std::vector<double> slacks;
    for (std::size_t c = 0; c < state.phase.contacts.size(); ++c)
        slacks.push_back(m_dynamics.gaps()[c] + m_dynamics.row(equations.rowsOf(c).first).dot(m_change));
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        slacks[equations.ownerOf(m_rows[i])] = m_residual[i];
    return slacks;
}

double Projection::apply(State& state, double span) {
    constexpr int mostRounds = 20;
    const Equations& equations = m_dynamics.equations();
    const std::vector<std::size_t>& rows = m_dynamics.activeRows();
    m_dynamics.evaluate(state.time, state.values);
    double largest = 0;
    if (rows.empty() && !equations.system().quaternions().empty()) {
        std::fill(m_change.begin(), m_change.end(), 0.0);
        m_dynamics.displace(state.values, m_change); // which gives them their length again
    }
    // Drift within one step is nearly always so small that one factoring serves, and one step of Newton's method.
    for (int round = 0; round < mostRounds && !rows.empty(); ++round) {
        factor(rows);
        for (std::size_t c = 0, place = 0; place < rows.size(); ++c)
            for (; place < rows.size() && rows[place] < equations.rowsOf(c).end(); ++place)
                m_residual[place] = rows[place] == equations.rowsOf(c).first ? m_dynamics.gaps()[c] : 0;
        const double moved = correct(state, equations.state().position, span);
        for (std::size_t place = 0; place < rows.size(); ++place)
            m_residual[place] = m_dynamics.rowSpeed(rows[place]);
        const double change = std::max(correct(state, equations.state().velocity, span), moved);
        largest = std::max(change, largest);
        if (!(change > 1e-14))
            break;
        m_dynamics.evaluate(state.time, state.values);
        if (change < 1e-11)
            break;
    }
    return largest;
}

double Projection::violation(const State& state, double span, bool onlyRedundantRows) const {
    const Equations& equations = m_dynamics.equations();
    const auto share = [&](double residual, std::size_t row, const Block& part) {
        double size = 0;
        for (const auto [i, a] : m_dynamics.row(row))
            size += std::abs(a) * (i < part.size ? sizeOf(state, part[i], span) : 1);
        return residual == 0 ? 0 : std::abs(residual) / size;
    };
    double largest = 0;
    for (std::size_t c = 0; c < state.phase.contacts.size(); ++c) {
        const Block rows = equations.heldRows(state.phase, c);
        for (std::size_t row = rows.first; row < rows.end(); ++row)
            if (!onlyRedundantRows || state.phase.isRedundant(row))
                largest =
                    std::max({largest, share(m_dynamics.rowSpeed(row), row, equations.state().velocity),
                              row == rows.first ? share(m_dynamics.gaps()[c], row, equations.state().position) : 0});
    }
    return largest;
}

} // namespace clab
