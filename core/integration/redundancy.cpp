#include "core/integration/redundancy.h"

#include "core/support/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clab {
namespace {

/// A row whose new part is shorter than this share of it adds nothing. The solver's own check is a little finer.
constexpr double repeatsBelow = 1e-6;

struct Candidate {
    std::size_t constraint;
    std::size_t row;
    int turn;
    double length;
    std::vector<double> rest;   // the row, less its parts along the rows kept
    std::vector<double> shares; // how `rest` is made up of all the rows
    double restLength = length;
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
        for (std::size_t row = rows.first; row < rows.end(); ++row) {
            all.push_back({c, row, row == rows.first ? turn : 3, dynamics.rowNorm(row)});
            for (std::size_t i = 0; i < dynamics.row(row).size(); ++i)
                all.back().rest.push_back(dynamics.row(row)[i] / std::sqrt(dynamics.inertia(i)));
        }
    }
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i].shares.resize(all.size());
        all[i].shares[i] = 1;
    }
    return all;
}

void removePartAlong(Candidate& row, const Candidate& kept) {
    const double share = std::inner_product(row.rest.begin(), row.rest.end(), kept.rest.begin(), 0.0) /
                         (kept.restLength * kept.restLength);
    for (std::size_t i = 0; i < row.rest.size() && share != 0; ++i)
        row.rest[i] -= share * kept.rest[i];
    for (std::size_t i = 0; i < row.shares.size() && share != 0; ++i)
        row.shares[i] -= share * kept.shares[i];
    row.restLength = std::sqrt(std::inner_product(row.rest.begin(), row.rest.end(), row.rest.begin(), 0.0));
}

/// Gram and Schmidt's method, with the longest rest first: which rows serve best changes along a motion.
void keepIndependent(std::vector<Candidate>& rows) {
    while (true) {
        Candidate* best = nullptr;
        for (Candidate& row : rows) {
            const bool isNew = !row.kept && !(row.restLength <= repeatsBelow * row.length);
            if (isNew && (best == nullptr || row.turn < best->turn ||
                          (row.turn == best->turn && row.restLength > 2 * best->restLength)))
                best = &row;
        }
        if (best == nullptr)
            return;
        best->kept = true;
        for (Candidate& row : rows)
            if (!row.kept)
                removePartAlong(row, *best);
    }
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
    keepIndependent(rows);
    for (const Candidate& row : rows) {
        if (row.kept)
            continue;
        phase.redundantRows.push_back(row.row);
        // Only the first row of a constraint has its multiplier reported.
        for (std::size_t i = 0; i < rows.size(); ++i)
            if (rows[i].turn < 3 && !dynamics.constraints()[row.constraint].isSwitch() &&
                (&rows[i] == &row || std::abs(row.shares[i]) * rows[i].length > 10 * repeatsBelow * row.length))
                phase.undetermined.push_back(rows[i].constraint);
    }
    std::sort(phase.undetermined.begin(), phase.undetermined.end());
    phase.undetermined.erase(std::unique(phase.undetermined.begin(), phase.undetermined.end()),
                             phase.undetermined.end());
    return dynamics.solve(state);
}

std::string redundancyWarning(const Equations& equations, const Phase& phase) {
    std::vector<std::string> names;
    for (const std::size_t c : phase.undetermined)
        names.push_back(equations.system().constraints()[c].name);
    if (names.size() <= 1)
        return names.empty() ? "" : say("%1 restricts nothing here, so its force is undetermined", {listed(names)});
    return names.size() == 2 ? say("%1 say the same thing, so their forces are undetermined", {listed(names)})
                             : say("%1 repeat one another, so their forces are undetermined", {listed(names)});
}

} // namespace clab
