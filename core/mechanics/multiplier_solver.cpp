#include "core/mechanics/multiplier_solver.h"

#include <algorithm>

namespace clab {
namespace {

/// A pivot this small against its diagonal entry means that the row repeats earlier ones.
constexpr double vanishingPivot = 1e-13;

} // namespace

std::span<double> EnvelopeFactors::matrix(std::size_t size) {
    m_size = size;
    m_first.resize(size);
    m_entries.assign(size * size, 0.0);
    return m_entries;
}

double EnvelopeFactors::factor() {
    double least = 1;
    for (std::size_t i = 0; i < m_size; ++i) {
        double* const row = &m_entries[i * m_size];
        std::size_t first = 0;
        while (first < i && row[first] == 0)
            ++first;
        m_first[i] = first;
        for (std::size_t j = first + 1; j < i; ++j)
            for (std::size_t k = std::max(first, m_first[j]); k < j; ++k)
                row[j] -= row[k] * m_entries[j * m_size + k];
        double pivot = row[i];
        for (std::size_t j = first; j < i; ++j) {
            const double scaled = row[j] * m_entries[j * m_size + j];
            pivot -= scaled * row[j];
            row[j] = scaled;
        }
        const double share = !(pivot > 0) || std::isinf(pivot) ? 0 : first == i ? 1 : pivot / row[i];
        m_weakest = share < least ? i : m_weakest;
        least = std::min(least, share);
        if (least <= vanishingPivot) {
            m_isIndefinite = pivot < -1e-12 * std::abs(row[i]);
            return least;
        }
        row[i] = 1 / pivot;
    }
    return least;
}

void EnvelopeFactors::solve(double* x) const {
    const double* const l = m_entries.data();
    const std::size_t n = m_size;
    for (std::size_t i = 1; i < n; ++i)
        for (std::size_t j = m_first[i]; j < i; ++j)
            x[i] -= l[i * n + j] * x[j];
    for (std::size_t i = 0; i < n; ++i)
        x[i] *= l[i * n + i];
    for (std::size_t i = n; i-- > 1;)
        for (std::size_t j = m_first[i]; j < i; ++j)
            x[j] -= l[i * n + j] * x[i];
}

void MultiplierSolver::divideByMass(double* x) const {
    if (!m_diagonalMass)
        return m_mass.solve(x);
    for (std::size_t i = 0; i < m_inverseMass.size(); ++i)
        x[i] *= m_inverseMass[i];
}

void findInertias(const Equations::DynamicsLayout& layout, std::span<const double> outputs,
                  std::vector<double>& inertias) {
    inertias.resize(layout.inertias.size());
    std::ranges::transform(layout.inertias, inertias.begin(), [outputs](std::size_t entry) { return outputs[entry]; });
    for (bool again = true; std::exchange(again, false) && std::ranges::count(inertias, 0.0) > 0;) {
        for (std::size_t index = 0; index < layout.rows.size(); ++index) {
            const SparseRow row = layout.rows.row(index, outputs);
            double mobility = 0;
            double steepest = 0;
            for (const auto [i, a] : row) {
                mobility += inertias[i] > 0 ? a / inertias[i] * a : 0;
                steepest = std::max(steepest, std::abs(a));
            }
            for (const auto [i, a] : row) {
                if (inertias[i] == 0 && mobility > 0 && std::abs(a) > 1e-6 * steepest) {
                    inertias[i] = a / mobility * a;
                    again = again || inertias[i] != 0;
                }
            }
        }
    }
    if (std::ranges::count(inertias, 0.0) > 0) {
        const double largest = *std::ranges::max_element(inertias);
        std::ranges::replace(inertias, 0.0, largest > 0 ? largest : 1);
    }
}

bool MultiplierSolver::factorMass(const Equations::DynamicsLayout& layout, std::span<const double> outputs,
                                  std::span<const std::size_t> activeRows, bool augmented) {
    const std::size_t n = layout.inertias.size();
    m_weights.clear();
    m_diagonalMass = layout.hasDiagonalMass() && !augmented;
    if (m_diagonalMass) {
        m_inverseMass.resize(n);
        for (std::size_t i = 0; i < n; ++i)
            m_inverseMass[i] = 1 / outputs[layout.inertias[i]];
        return std::ranges::all_of(m_inverseMass, [](double inverse) { return inverse > 0 && !std::isinf(inverse); });
    }
    const std::span<double> mass = m_mass.matrix(n);
    for (std::size_t i = 0; i < n; ++i)
        layout.mass.row(i, outputs).addTo(mass.subspan(i * n, n));
    if (augmented) {
        findInertias(layout, outputs, m_scratch);
        for (const std::size_t index : activeRows) {
            const SparseRow row = layout.rows.row(index, outputs);
            double mobility = 0;
            for (const auto [i, a] : row)
                mobility += a / std::abs(m_scratch[i]) * a;
            m_weights.push_back(mobility > 0 ? 1 / mobility : 0);
            for (const auto [i, a] : row)
                row.addTo(mass.subspan(i * n, n), m_weights.back() * a);
        }
    }
    return m_mass.factor() > vanishingPivot;
}

MultiplierSolver::Outcome MultiplierSolver::factor(const Equations::DynamicsLayout& layout,
                                                   std::span<const double> outputs,
                                                   std::span<const std::size_t> activeRows) {
    if (!factorMass(layout, outputs, activeRows, false) && !factorMass(layout, outputs, activeRows, true))
        return Outcome::NoInertia;

    const std::size_t count = activeRows.size();
    const std::span<double> coupling = m_coupling.matrix(count);
    m_entries.clear();
    for (std::size_t i = 0; i < count; ++i) {
        m_scratch.assign(layout.inertias.size(), 0.0);
        for (const auto [column, value] : layout.rows.row(activeRows[i], outputs)) {
            m_scratch[column] = value;
            m_entries.push_back({i, column, value});
        }
        divideByMass(m_scratch.data());
        for (const Entry& entry : m_entries)
            coupling[i * count + entry.row] += entry.value * m_scratch[entry.column];
    }
    m_scratch.resize(layout.inertias.size());
    m_leastPivot = m_coupling.factor();
    return m_leastPivot > vanishingPivot ? Outcome::Solved : Outcome::DependentRows;
}

void MultiplierSolver::solve(std::span<double> x, std::span<double> lambda) {
    if (!m_weights.empty())
        for (const Entry& entry : m_entries)
            x[entry.column] -= m_weights[entry.row] * entry.value * lambda[entry.row];
    divideByMass(x.data());
    if (lambda.empty())
        return;
    for (const Entry& entry : m_entries)
        lambda[entry.row] += entry.value * x[entry.column];
    m_coupling.solve(lambda.data());
    for (double& each : lambda)
        each = 0 - each; // never −0
    if (m_diagonalMass) {
        for (const Entry& entry : m_entries)
            x[entry.column] += entry.value * m_inverseMass[entry.column] * lambda[entry.row];
        return;
    }
    std::fill(m_scratch.begin(), m_scratch.end(), 0.0);
    for (const Entry& entry : m_entries)
        m_scratch[entry.column] += entry.value * lambda[entry.row];
    m_mass.solve(m_scratch.data());
    for (std::size_t i = 0; i < x.size(); ++i)
        x[i] += m_scratch[i];
}

} // namespace clab
