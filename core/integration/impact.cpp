#include "core/integration/impact.h"

#include <algorithm>

namespace clab {
namespace {

/// A slower rebound is not made, so that endless rebounds come to rest. In metres a second.
constexpr double captureSpeed = 1e-5;

/// Opens one wall whose impulse would pull. False if there is none.
bool openPullingWall(const Dynamics& dynamics, State& state, Values impulses) {
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c) {
        if (dynamics.constraints()[c].kind == Constraint::Kind::OneSided &&
            state.phase.contacts[c] == Contact::Closed && impulses[dynamics.equations().rowsOf(c).first] < 0) {
            state.phase.contacts[c] = Contact::Open;
            return true;
        }
    }
    return false;
}

} // namespace

void applyImpact(Dynamics& dynamics, State& state, const std::vector<std::size_t>& struck) {
    const Equations& equations = dynamics.equations();
    const Equations::DynamicsLayout& layout = equations.dynamics();
    dynamics.adopt(state);
    dynamics.evaluate(state.time, state.values);

    std::vector<double> before(layout.b.size);
    for (const std::size_t row : dynamics.activeRows())
        before[row] = dynamics.rowSpeed(row);
    std::vector<double> removed = before;
    for (const std::size_t c : struck) {
        const Block& rows = equations.rowsOf(c);
        const double restitution = dynamics.coefficients(layout.restitution)[c];
        if (-restitution * before[rows.first] > captureSpeed * dynamics.rowNorm(rows.first))
            for (double& speed : rows.of(removed))
                speed *= 1 + restitution;
    }

    std::vector<double> jump(equations.state().velocity.size);
    std::vector<double> impulses(layout.b.size);
    do {
        dynamics.adopt(state);
        dynamics.correct(dynamics.activeRows(), removed, jump, impulses);
    } while (openPullingWall(dynamics, state, impulses));

    double& reactionWork = state.values[equations.state().reactionWork];
    for (const std::size_t row : dynamics.activeRows()) {
        reactionWork -= impulses[row] * dynamics.coefficients(layout.b)[row];
        // An impulse works at the mean of the speeds before and after.
        state.values[equations.state().dissipated] -= impulses[row] * (before[row] - removed[row] / 2);
    }
    for (std::size_t i = 0; i < jump.size(); ++i) {
        state.values[equations.state().velocity.first + i] += jump[i];
        reactionWork += dynamics.coefficients(layout.hiddenMomentum)[i] * jump[i];
    }
}

} // namespace clab
