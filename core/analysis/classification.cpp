// A row A q̇ + b is the one-form α = A dq + b dt. By Frobenius's theorem a set of rows is holonomic exactly when each
// dα vanishes on every pair of directions that the set allows. Spin components are not the rates of any coordinates:
// their forms obey dσ(X, Y) = ±X × Y, so a row can be nonholonomic although its coefficients are constant.

#include "core/analysis/classification.h"

#include "core/integration/projection.h"
#include "core/support/errors.h"

#include <Eigen/QR>

#include <algorithm>

namespace clab {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr int probeCount = 3;
// Each is a share of the terms that it is compared with, so the result is the same in any units.
constexpr double repeatsBelow = 1e-7;
constexpr double closesBelow = 1e-6; // well above how far a state may be off its constraints
constexpr double standsBelow = 1e-11;
constexpr std::size_t mostFreedomsForSlips = 40; // the work grows with their fourth power

/// Gives each form's derivatives, as a matrix with a column for each component and a row for each variable. Both run
/// over the freedoms, and last over time. Only for the `doubtful` ones is more than the row for time worked out.
std::vector<Tape> slopesOf(const Equations& equations, const std::vector<std::size_t>& doubtful) {
    const System& system = equations.system();
    const std::size_t count = system.freedoms().size();
    Gradient byPlaces = system.byPlaces();
    Derivative byTime({{system.time(), 1}});
    std::vector<Tape> tapes;
    for (const ConstraintRow& row : equations.lagrange().rows) {
        const std::size_t height = std::ranges::count(doubtful, tapes.size()) > 0 ? count + 1 : 1;
        Slopes components = row.a;
        components.emplace_back(count, row.b);
        Expressions slopes(height * (count + 1));
        for (const auto& [column, component] : components) {
            for (const auto& [i, slope] : height > 1 ? byPlaces(component) : Slopes())
                slopes[column * height + i] = slope;
            slopes[(column + 1) * height - 1] = byTime(component);
        }
        tapes.emplace_back(equations.inputs(), equations.motionVariables(), slopes);
    }
    return tapes;
}

/// The rows and their derivatives at one point. Each freedom is scaled by the root of its inertia, so that lengths and
/// angles compare.
class Probe {
public:
    Probe(Dynamics& dynamics, const State& point, const std::vector<Tape>& slopes)
        : m_size(static_cast<Index>(dynamics.equations().state().velocity.size)),
          m_firstSpin(static_cast<Index>(dynamics.equations().state().position.size)),
          m_units(VectorXd::Ones(m_size + 1)), m_forms(MatrixXd::Zero(m_size + 1, std::ssize(slopes))),
          m_equations(dynamics.equations()) {
        const Equations& equations = dynamics.equations();
        dynamics.evaluate(point.time, point.values);
        for (Index i = 0; i < m_size; ++i)
            m_units[i] = dynamics.inertia(i) > 0 ? 1 / std::sqrt(dynamics.inertia(i)) : 1;
        std::vector<double> variables{point.time};
        variables.insert(variables.end(), point.values.begin(),
                         point.values.begin() + static_cast<Index>(equations.state().velocity.end()));
        for (Index row = 0; row < m_forms.cols(); ++row) {
            dynamics.row(row).addTo({m_forms.col(row).data(), equations.state().velocity.size});
            m_forms(m_size, row) = dynamics.coefficients(equations.dynamics().b)[row];
            Evaluator evaluator(slopes[row], inputsOf(point.parameters, point.phase));
            const Values values = evaluator.evaluate(variables);
            m_slopes.emplace_back(
                MatrixXd::Map(values.data(), static_cast<Index>(values.size()) / (m_size + 1), m_size + 1));
        }
    }

    std::size_t rank(const std::vector<std::size_t>& rows) const { return rows.empty() ? 0 : factored(rows).rank(); }

    /// Whether b is more than the rounding of A q̇, or A changes by more than its own rounding within `duration`.
    bool moves(std::size_t row, const Scales& scales, double duration) const {
        const VectorXd form = m_forms.col(static_cast<Index>(row));
        const VectorXd change = m_slopes[row].bottomRows(1).transpose();
        double speed = 0;
        for (Index i = 0; i < m_size; ++i)
            speed += std::abs(form[i]) * scales.of(m_equations.state().velocity[i]);
        const auto lengthOf = [this](const VectorXd& a) { return a.cwiseProduct(m_units).head(m_size).norm(); };
        return std::abs(form[m_size]) > standsBelow * speed ||
               duration * lengthOf(change) > standsBelow * lengthOf(form);
    }

    /// Whether dα of one row vanishes on all directions that `rows` allow.
    bool closes(std::size_t row, const std::vector<std::size_t>& rows) const {
        const MatrixXd terms = m_units.asDiagonal() * (m_slopes[row] + twist(row)) * m_units.asDiagonal();
        const MatrixXd exterior = terms - terms.transpose();
        const double inSpace = terms.topLeftCorner(m_size, m_size).norm();
        const double inTime = terms.row(m_size).head(m_size).norm() + terms.col(m_size).head(m_size).norm();

        // The allowed directions are the kernel of A at a fixed time, and the slowest velocity with A q̇ + b = 0.
        const Eigen::ColPivHouseholderQR<MatrixXd> qr = factored(rows);
        const MatrixXd basis = qr.householderQ();
        const MatrixXd kernel = basis.rightCols(m_size - qr.rank());
        const VectorXd b = qr.colsPermutation().transpose() * unitForms(rows).row(m_size).transpose();
        const MatrixXd lower = qr.matrixR().topLeftCorner(qr.rank(), qr.rank()).transpose();
        const VectorXd drift =
            -basis.leftCols(qr.rank()) * lower.triangularView<Eigen::Lower>().solve(b.head(qr.rank())).eval();

        const MatrixXd across = kernel.transpose() * exterior.topLeftCorner(m_size, m_size);
        const VectorXd along = across * drift + kernel.transpose() * exterior.col(m_size).head(m_size);
        return !((across * kernel).norm() > closesBelow * inSpace ||
                 along.norm() > closesBelow * (inSpace * drift.norm() + inTime));
    }

private:
    /// A column for each row, scaled so that its A has length 1.
    MatrixXd unitForms(const std::vector<std::size_t>& rows) const {
        MatrixXd forms = m_units.asDiagonal() * m_forms(Eigen::seqN(0, m_size + 1), rows);
        for (auto form : forms.colwise())
            if (const double length = form.head(m_size).norm(); length > 0)
                form /= length;
        return forms;
    }

    Eigen::ColPivHouseholderQR<MatrixXd> factored(const std::vector<std::size_t>& rows) const {
        Eigen::ColPivHouseholderQR<MatrixXd> qr(unitForms(rows).topRows(m_size).eval());
        qr.setThreshold(repeatsBelow);
        return qr;
    }

    /// Less its transpose, this gives α · (X × Y) over each body's three spin components.
    MatrixXd twist(std::size_t row) const {
        MatrixXd terms = MatrixXd::Zero(m_size + 1, m_size + 1);
        for (Index body = m_firstSpin; body < m_size; body += 3)
            for (Index k = 0; k < 3; ++k)
                terms(body + (k + 1) % 3, body + (k + 2) % 3) =
                    (m_equations.system().freedoms()[body].isInOwnAxes ? -1 : 1) *
                    m_forms(body + k, static_cast<Index>(row));
        return terms;
    }

    Index m_size;
    Index m_firstSpin;
    VectorXd m_units;
    MatrixXd m_forms; // a column for each row: A, then b
    std::vector<MatrixXd> m_slopes;
    const Equations& m_equations;
};

/// The time in which the motion changes: the solver's step, or what a coordinate takes to cross its own range.
double timeScaleOf(const Equations::StateLayout& layout, const State& state) {
    double duration = state.history.size;
    for (std::size_t i = 0; i < layout.position.size; ++i)
        if (state.scales.of(i) > 0 && state.scales.of(layout.velocity[i]) > 0)
            duration = std::min(duration, state.scales.of(i) / state.scales.of(layout.velocity[i]));
    return duration;
}

/// A point near `state` that has nothing special about it, and lies on the constraints that hold.
State nearby(Dynamics& dynamics, State state, double duration, int index) {
    const Equations::StateLayout& layout = dynamics.equations().state();
    const Scales& scales = state.scales;
    for (std::size_t i = 0; i < layout.position.size; ++i) {
        const double size = scales.of(i) > 0 ? scales.of(i) : duration * scales.of(layout.velocity[i]);
        // A body that has never left the origin has no size. The derivatives are exact, so any distance serves.
        state.values[i] += 1e-3 * (size > 0 ? size : 1e-3) * std::sin(1 + 2.4 * static_cast<double>(i) + 1.7 * index);
    }
    state.time += 1e-3 * duration * (1 + index);
    Projection projection(dynamics);
    for (int iteration = 0; iteration < 8; ++iteration)
        projection.applyToPositions(state);
    return state;
}

/// Drops rows that do not close until all that are left do.
bool isHolonomic(std::size_t row, std::vector<std::size_t> rows, const std::vector<std::size_t>& exact,
                 const std::vector<Probe>& probes) {
    if (std::ranges::count(exact, row) > 0)
        return true;
    if (std::find(rows.begin(), rows.end(), row) == rows.end())
        rows.push_back(row);
    for (std::size_t before = rows.size() + 1; rows.size() < before;) {
        before = rows.size();
        const std::vector<std::size_t> all = rows;
        std::erase_if(rows, [&](std::size_t other) {
            return std::find(exact.begin(), exact.end(), other) == exact.end() &&
                   !std::all_of(probes.begin(), probes.end(),
                                [&](const Probe& probe) { return probe.closes(other, all); });
        });
    }
    return std::find(rows.begin(), rows.end(), row) != rows.end();
}

} // namespace

Classification Classification::of(const Equations& equations, const State& state) {
    std::vector<std::size_t> exact; // rows that are the rate of a G as they stand
    for (std::size_t c = 0; c < equations.constraints().size(); ++c)
        if (equations.constraints()[c].restrictsPosition())
            exact.push_back(equations.rowsOf(c).first);
    Dynamics dynamics(equations);
    dynamics.adopt(state);
    std::vector<std::size_t> judged; // rows
    std::vector<std::size_t> doubtful;
    const bool isSmall = equations.state().velocity.size <= mostFreedomsForSlips;
    for (std::size_t c = 0; c < equations.constraints().size(); ++c) {
        const Block& rows = equations.rowsOf(c);
        const bool exists = equations.constraints()[c].isSwitch() ? state.phase.contacts[c] == Contact::Closed
                                                                  : state.phase.contacts[c] != Contact::Absent;
        for (std::size_t row = rows.first; row < rows.end() && exists; ++row) {
            judged.push_back(row);
            if (row == rows.first ? !equations.constraints()[c].restrictsPosition() : isSmall)
                doubtful.push_back(row);
        }
    }
    if (!doubtful.empty())
        std::ranges::set_difference(dynamics.activeRows(), exact, std::back_inserter(doubtful));
    const std::vector<Tape> slopes = slopesOf(equations, doubtful);
    const double duration = timeScaleOf(equations.state(), state);

    std::vector<Probe> probes;
    probes.emplace_back(dynamics, state, slopes);
    try {
        for (int index = 0; index < probeCount; ++index)
            probes.emplace_back(dynamics, nearby(dynamics, state, duration, index), slopes);
    } catch (const WorkError&) {
        // Next to a singularity, the points found so far must do.
    }

    Classification result{equations.state().velocity.size, probes.front().rank(dynamics.activeRows())};
    for (const std::size_t row : judged) {
        Entry& entry = result.entries.emplace_back(Entry{equations.ownerOf(row), row});
        const Block& rows = equations.rowsOf(entry.constraint);
        entry.isSlip = row > rows.first;
        entry.moves =
            std::ranges::any_of(probes, [&](const Probe& probe) { return probe.moves(row, state.scales, duration); });
        std::vector<std::size_t> holding = dynamics.activeRows();
        for (std::size_t own = rows.first; own < rows.end() && entry.isSlip; ++own)
            if (std::ranges::count(holding, own) == 0)
                holding.push_back(own);
        if (!entry.isSlip || isSmall)
            entry.holonomic = isHolonomic(row, holding, exact, probes);
    }
    return result;
}

} // namespace clab
