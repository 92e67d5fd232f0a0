#include "core/integration/redundancy.h"

#include "core/support/text.h"

#include <Eigen/Core>
#include <Eigen/Householder>

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

/// A row whose new part is shorter than this share of it adds nothing. The solver's own check is a little finer.
constexpr double repeatsBelow = 1e-6;

struct Candidate {
    std::size_t constraint;
    std::size_t row;
    int turn;
    double length;
    bool kept = false;
};

std::vector<Candidate> closedRows(const Dynamics& dynamics, const Phase& phase,
                                  std::span<const std::size_t> preferred) {
    std::vector<Candidate> all;
    for (std::size_t c = 0; c < phase.contacts.size(); ++c) {
        if (phase.contacts[c] != Contact::Closed)
            continue;
        const Block& rows = dynamics.equations().rowsOf(c);
        const bool isPreferred = std::find(preferred.begin(), preferred.end(), c) != preferred.end();
        const Constraint& constraint = dynamics.constraints()[c];
        const int wallTurn = isPreferred ? 1 : 2;
        const int turn = constraint.isSwitch() ? 3 : constraint.is<OneSided>() ? wallTurn : 0;
        for (std::size_t row = rows.first; row < rows.end(); ++row)
            all.push_back({c, row, row == rows.first ? turn : 3, dynamics.rowNorm(row)});
    }
    return all;
}

/// Householder's QR with column pivoting: R takes the place of the columns, and the pivots are returned. Eigen's own
/// always takes the longest rest, but here rows have turns, and rounding must not decide between rows that are as good.
std::vector<Eigen::Index> keepIndependent(std::vector<Candidate>& rows, Eigen::MatrixXd& columns) {
    std::vector<Eigen::Index> pivots;
    Eigen::VectorXd reflector;
    Eigen::VectorXd workspace(columns.cols());
    for (Eigen::Index left = columns.rows(); left > 0; --left) {
        Eigen::Index best = -1;
        double longest = 0;
        for (Eigen::Index j = 0; j < columns.cols(); ++j) {
            const double rest = rows[j].kept ? 0 : columns.col(j).tail(left).norm();
            if (rest > repeatsBelow * rows[j].length && (best < 0 || rows[j].turn < rows[best].turn ||
                                                         (rows[j].turn == rows[best].turn && rest > 2 * longest))) {
                best = j;
                longest = rest;
            }
        }
        if (best < 0)
            break;
        double tau = 0;
        double beta = 0;
        reflector.resize(left - 1);
        columns.col(best).tail(left).makeHouseholder(reflector, tau, beta);
        columns.bottomRows(left).applyHouseholderOnTheLeft(reflector, tau, workspace.data());
        rows[best].kept = true;
        pivots.push_back(best);
    }
    return pivots;
}

} // namespace

bool markRedundancy(Dynamics& dynamics, State& state, std::span<const std::size_t> preferred) {
    Phase& phase = state.phase;
    phase.redundantRows.clear();
    phase.undetermined.clear();
    // The solver's own check is much quicker, and nearly always all there is to do.
    if (dynamics.solve(state) && dynamics.independence() > 10 * repeatsBelow)
        return true;
    if (dynamics.outcome() == MultiplierSolver::Outcome::NoInertia)
        return false;

    std::vector<Candidate> rows = closedRows(dynamics, phase, preferred);
    Eigen::MatrixXd columns(dynamics.accelerations().size(), rows.size());
    for (Eigen::Index j = 0; j < columns.cols(); ++j)
        for (Eigen::Index i = 0; i < columns.rows(); ++i)
            columns(i, j) = dynamics.row(rows[j].row)[i] / std::sqrt(dynamics.inertia(i));
    if (!columns.allFinite())
        return dynamics.solve(state);
    const std::vector<Eigen::Index> pivots = keepIndependent(rows, columns);
    const auto rank = static_cast<Eigen::Index>(pivots.size());
    const Eigen::MatrixXd triangle = columns(Eigen::seqN(0, rank), pivots);
    for (Eigen::Index j = 0; j < columns.cols(); ++j) {
        const Candidate& row = rows[j];
        if (row.kept)
            continue;
        phase.redundantRows.push_back(row.row);
        if (dynamics.constraints()[row.constraint].isSwitch())
            continue;
        // Only the first row of a constraint has its multiplier reported.
        if (row.turn < 3)
            phase.undetermined.push_back(row.constraint);
        const Eigen::VectorXd shares = triangle.triangularView<Eigen::Upper>().solve(columns.col(j).head(rank));
        for (Eigen::Index k = 0; k < rank; ++k)
            if (const Candidate& kept = rows[pivots[k]];
                kept.turn < 3 && std::abs(shares[k]) * kept.length > 10 * repeatsBelow * row.length)
                phase.undetermined.push_back(kept.constraint);
    }
    std::sort(phase.undetermined.begin(), phase.undetermined.end());
    phase.undetermined.erase(std::unique(phase.undetermined.begin(), phase.undetermined.end()),
                             phase.undetermined.end());
    return dynamics.solve(state);
}

Message redundancyWarning(const Equations& equations, const Phase& phase) {
    std::vector<std::string> names;
    for (const std::size_t c : phase.undetermined)
        names.push_back(equations.system().constraints()[c].name);
    if (names.size() <= 1)
        return names.empty() ? Message()
                             : Message("%1 restricts nothing here, so its force is undetermined", {listed(names)});
    return names.size() == 2 ? Message("%1 say the same thing, so their forces are undetermined", {listed(names)})
                             : Message("%1 repeat one another, so their forces are undetermined", {listed(names)});
}

} // namespace clab
