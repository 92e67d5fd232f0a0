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
        if (!(pivot > 0) || std::isinf(pivot))
            return 0;
        least = first == i ? least : std::min(least, pivot / row[i]);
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

MultiplierSolver::Outcome MultiplierSolver::factor(const Problem& problem, std::size_t freedoms) {
    m_diagonalMass = problem.diagonalMass;
    m_inverseMass.resize(freedoms);
    m_scratch.resize(freedoms);
    for (std::size_t i = 0; i < freedoms; ++i)
        if (m_inverseMass[i] = 1 / problem.mass[i * freedoms + i];
            !(m_inverseMass[i] > 0) || std::isinf(m_inverseMass[i]))
            return Outcome::NoInertia;
    if (!m_diagonalMass) {
        std::ranges::copy(problem.mass, m_mass.matrix(freedoms).begin());
        if (!(m_mass.factor() > vanishingPivot))
            return Outcome::NoInertia;
    }

    const std::size_t count = problem.active.size();
    const std::span<double> coupling = m_coupling.matrix(count);
    m_entries.clear();
    for (std::size_t i = 0; i < count; ++i) {
        std::fill(m_scratch.begin(), m_scratch.end(), 0.0);
        for (const std::size_t column : problem.columns[problem.active[i]]) {
            m_scratch[column] = problem.rows[problem.active[i] * freedoms + column];
            m_entries.push_back({i, column, m_scratch[column]});
        }
        divideByMass(m_scratch.data());
        for (const Entry& entry : m_entries)
            coupling[i * count + entry.row] += entry.value * m_scratch[entry.column];
    }
    m_leastPivot = m_coupling.factor();
    return m_leastPivot > vanishingPivot ? Outcome::Solved : Outcome::DependentRows;
}

void MultiplierSolver::solve(std::span<double> x, std::span<double> lambda) {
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
