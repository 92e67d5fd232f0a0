#include "core/integration/redundancy.h"

#include "core/integration/load_sharing.h"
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
        const Block rows = dynamics.equations().heldRows(phase, c);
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

/// Multipliers that together exert no force. The first is that of the row that is left out.
using SelfStress = std::vector<std::pair<const Candidate*, double>>;

/// Whether a self-stress changes the sum of the forces at the points of a contact, along the normal or else at all.
bool changesSum(const Dynamics& dynamics, const SelfStress& stress, const Candidate& point) {
    const Equations& equations = dynamics.equations();
    const auto isNormal = [&](const Candidate& row) { return row.row == equations.rowsOf(row.constraint).first; };
    std::vector<double> forces(dynamics.accelerations().size());
    double normal = 0;
    for (const auto& [row, share] : stress) {
        if (equations.constraints()[row->constraint].sum != equations.constraints()[point.constraint].sum)
            continue;
        dynamics.row(row->row).addTo(forces, share);
        normal += isNormal(*row) ? share : 0;
    }
    double squared = 0;
    for (std::size_t i = 0; i < forces.size(); ++i)
        squared += forces[i] / dynamics.inertia(i) * forces[i];
    return (isNormal(point) ? std::abs(normal) * point.length : std::sqrt(squared)) >
           10 * repeatsBelow * stress.front().first->length;
}

void note(const Dynamics& dynamics, const SelfStress& stress, bool sharesLoad, State& state) {
    const auto constraintOf = [&](const Candidate& row) -> const Constraint& {
        return dynamics.constraints()[row.constraint];
    };
    const auto isOfContact = [&](const Candidate& row) { return row.turn > 0 && !constraintOf(row).isSwitch(); };
    const Candidate& left = *stress.front().first;
    state.phase.redundantRows.push_back(left.row);
    if (constraintOf(left).isSwitch())
        return;
    FrictionState::Sharing sharing;
    for (const auto& [row, share] : stress) {
        if (!constraintOf(*row).isSwitch() && (!constraintOf(*row).sum || changesSum(dynamics, stress, *row)))
            state.phase.undetermined.push_back(row->row);
        if (row != &left && isOfContact(*row))
            sharing.shares.emplace_back(row->row, -share);
    }
    if (sharesLoad && isOfContact(left) && !sharing.shares.empty()) {
        state.phase.sharingRows.push_back(left.row);
        state.friction.sharings.push_back(std::move(sharing));
    }
}

bool hasCoulombFriction(const Dynamics& dynamics, const Phase& phase) {
    for (std::size_t c = 0; c < phase.grips.size(); ++c)
        if (phase.grips[c] != Grip::None && dynamics.constraints()[c].friction.coulomb)
            return true;
    return false;
}

} // namespace

bool markRedundancy(Dynamics& dynamics, State& state, std::span<const std::size_t> preferred) {
    Phase& phase = state.phase;
    phase.redundantRows.clear();
    phase.sharingRows.clear();
    phase.undetermined.clear();
    state.friction.sharings.clear();
    // The solver's own check is much quicker, and nearly always all there is to do.
    const bool solves = dynamics.solve(state);
    if (dynamics.outcome() == MultiplierSolver::Outcome::NoInertia ||
        (dynamics.outcome() == MultiplierSolver::Outcome::Solved && dynamics.independence() > 10 * repeatsBelow))
        return solves;

    std::vector<Candidate> rows = closedRows(dynamics, phase, preferred);
    Eigen::MatrixXd columns = Eigen::MatrixXd::Zero(std::ssize(dynamics.accelerations()), std::ssize(rows));
    for (Eigen::Index j = 0; j < columns.cols(); ++j)
        for (const auto [i, a] : dynamics.row(rows[j].row))
            columns(static_cast<Eigen::Index>(i), j) = a / std::sqrt(dynamics.inertia(i));
    if (!columns.allFinite())
        return solves;
    const std::vector<Eigen::Index> pivots = keepIndependent(rows, columns);
    const auto rank = static_cast<Eigen::Index>(pivots.size());
    const Eigen::MatrixXd triangle = columns(Eigen::seqN(0, rank), pivots);

    const bool sharesLoad = hasCoulombFriction(dynamics, phase);
    for (Eigen::Index j = 0; j < columns.cols(); ++j) {
        if (rows[j].kept)
            continue;
        const Eigen::VectorXd shares = triangle.triangularView<Eigen::Upper>().solve(columns.col(j).head(rank));
        SelfStress stress{{&rows[j], 1}};
        for (Eigen::Index k = 0; k < rank; ++k)
            if (const Candidate& kept = rows[pivots[k]];
                std::abs(shares[k]) * kept.length > 10 * repeatsBelow * rows[j].length)
                stress.emplace_back(&kept, -shares[k]);
        note(dynamics, stress, sharesLoad, state);
    }
    std::sort(phase.undetermined.begin(), phase.undetermined.end());
    phase.undetermined.erase(std::unique(phase.undetermined.begin(), phase.undetermined.end()),
                             phase.undetermined.end());
    return dynamics.solve(state) && (phase.sharingRows.empty() || shareLoad(dynamics, state));
}

std::vector<std::string> undeterminedNames(const Equations& equations, const Phase& phase) {
    std::vector<std::string> names;
    for (const std::size_t row : phase.undetermined) {
        const std::size_t c = equations.ownerOf(row);
        const Constraint& constraint = equations.constraints()[c];
        const bool isReported = row == equations.rowsOf(c).first || constraint.friction.coulomb || constraint.sum;
        if (isReported && std::ranges::count(names, constraint.name) == 0)
            names.push_back(constraint.name);
    }
    return names;
}

Message redundancyWarning(const Equations& equations, const Phase& phase) {
    const std::vector<std::string> names = undeterminedNames(equations, phase);
    if (names.size() <= 1)
        return names.empty() ? Message()
                             : Message("%1 restricts nothing here, so its force is undetermined", {listed(names)});
    return names.size() == 2 ? Message("%1 say the same thing, so their forces are undetermined", {listed(names)})
                             : Message("%1 repeat one another, so their forces are undetermined", {listed(names)});
}

} // namespace clab
