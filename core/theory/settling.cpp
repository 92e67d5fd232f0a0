#include "core/theory/settling.h"

#include "core/integration/grips.h"
#include "core/integration/modes.h"
#include "core/support/errors.h"

namespace clab {
namespace {

// As extents.
constexpr double longestMove = 0.45;
constexpr double moveIntoWall = 0.01;
constexpr double settled = 1e-11;
constexpr double farthest = 1e3;
constexpr double probe = 1e-6;

} // namespace

void Settling::rest(State& state) {
    m_manifold.velocityOf(state) = m_manifold.ratesWith(m_frame, state);
    m_manifold.project(state);
    m_manifold.velocityOf(state) = m_manifold.ratesWith(m_frame, state);
}

State Settling::atRest(State state) {
    Dynamics& dynamics = m_manifold.dynamics();
    state = m_manifold.loosened(std::move(state));
    state.parameters = m_manifold.trace().start().state.parameters;
    FrameMotion(m_manifold, m_frame, state).carry(state, -state.time);
    std::ranges::replace_if(state.phase.grips, isSliding, Grip::Sticks);
    for (const Switch& each : dynamics.equations().switches())
        if (state.phase.contacts[each.constraint] == Contact::Closed &&
            dynamics.constraints()[each.constraint].is<VelocitySwitch>())
            open(state, each.constraint);
    m_manifold.velocityOf(state) = m_manifold.ratesWith(m_frame, state);
    m_manifold.markRedundancy(state);
    rest(state);
    return state;
}

bool Settling::isInBalance(State& state) {
    if (!m_manifold.markRedundancy(state))
        return false;
    const State before = state;
    rest(state);
    return m_manifold.extentOf(m_manifold.wayBetween(before, state)) < probe &&
           m_manifold.extentOf(FrameMotion(m_manifold, m_frame, state).accelerationAt(state)) <
               probe * std::pow(m_manifold.trace().pace(), 2);
}

bool Settling::finish(State& state) {
    Dynamics& dynamics = m_manifold.dynamics();
    // It has kept to the modes of its seed, such as one piece of a track, and may have gone beyond them.
    if (State moved = state;
        !dynamics.equations().exits().empty() && settleModes(dynamics, moved) && (moved.ended || !isInBalance(moved)))
        return false;
    // A wall that is touched but bears nothing holds nothing.
    const std::vector<Constraint>& constraints = dynamics.constraints();
    for (std::size_t c = 0; c < constraints.size(); ++c) {
        if (!constraints[c].is<OneSided>() || state.phase.contacts[c] != Contact::Closed)
            continue;
        State freed = state;
        for (std::size_t other = 0; other < constraints.size(); ++other)
            if (constraints[other].name == constraints[c].name && constraints[other].is<OneSided>() &&
                state.phase.contacts[other] == Contact::Closed)
                open(freed, other);
        if (isInBalance(freed))
            state = freed;
    }
    return true;
}

Settling::Step Settling::stepFrom(const State& state, Aim aim, double reach) {
    const FrameMotion motion(m_manifold, m_frame, state);
    const MatrixXd kernel = m_manifold.kernelAt(state);
    const MatrixXd reader = kernel.transpose() * m_manifold.massAt(state);
    double gross = 0; // the forces that the constraints bear are rounded too
    for (Index i = 0; i < m_manifold.size(); ++i)
        gross = std::hypot(gross, m_manifold.dynamics().coefficient(m_manifold.dynamics().layout().force[i]) /
                                      std::sqrt(m_manifold.dynamics().inertia(i)));
    const auto forceAt = [&](const State& at) -> VectorXd {
        return reader * m_manifold.toSpace(at, motion.accelerationAt(at), -1);
    };
    const VectorXd force = forceAt(state);
    MatrixXd stiffness(force.size(), force.size());
    double unit = 0; // the ξ of an extent of 1
    for (Index j = 0; j < force.size(); ++j) {
        const double length = probe / m_manifold.extentOf(kernel.col(j));
        State near = state;
        m_manifold.displace(near, length * kernel.col(j));
        rest(near);
        stiffness.col(j) = (force - forceAt(near)) / length;
        unit = std::max(unit, length / probe);
    }
    const double least = force.size() == 0 ? 0 : 1e-8 * gross / unit + 3 * probe * stiffness.norm();
    // Far out, every force that fades would pass for none.
    const bool isNear = m_manifold.extentOf(m_manifold.wayBetween(m_manifold.trace().start().state, state)) < 10;
    const double noise = 1e-11 * (gross + unit * stiffness.norm()) +
                         (isNear ? 1e-13 * unit * std::pow(m_manifold.trace().pace(), 2) : 0);
    if (force.norm() <= noise && stiffness.norm() < 1e-6 * std::pow(m_manifold.trace().pace(), 2))
        return {VectorXd::Zero(m_manifold.size())}; // at a flat minimum, Newton's method would creep on for ever

    VectorXd move;
    VectorXd unmet = force;
    if (aim == Aim::Nearest) {
        const SingularValues svd(stiffness);
        // A mode that is soft, but more than the error of the differences, is followed only if it is pushed.
        move = svd.solve(force, least);
        if ((force - stiffness * move).norm() > noise + 10 * probe * force.norm())
            move = svd.solve(force, 1e-5 * least + 1e-9 * gross / unit);
        unmet -= stiffness * move;
    } else {
        const SymmetricEigenvalues normal(stiffness);
        move = normal.vectors.transpose() * force;
        for (Index j = 0; j < move.size(); ++j)
            move[j] = std::abs(move[j]) <= noise
                          ? 0
                          : move[j] / std::max(std::abs(normal.values[j]), std::abs(move[j]) / (reach * unit));
        move = normal.vectors * move;
        unmet.setZero();
    }
    return {kernel * move, unmet.norm() <= noise + 10 * probe * force.norm()};
}

bool Settling::entersWall(const State& state) {
    State copy = state;
    return reviseContacts(copy, false);
}

bool Settling::reviseContacts(State& state, bool opens) {
    Dynamics& dynamics = m_manifold.dynamics();
    dynamics.evaluate(state);
    const Phase before = state.phase;
    std::optional<std::size_t> pulled;
    double hardest = 1e-9;
    opens = opens && dynamics.solve(state);
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c) {
        const Constraint& constraint = dynamics.constraints()[c];
        const std::size_t row = dynamics.equations().rowsOf(c).first;
        if (!constraint.is<OneSided>() || constraint.isRatchet())
            continue;
        if (before.contacts[c] == Contact::Open && dynamics.gaps()[c] < -1e-10 * dynamics.gapScale(c, 1)) {
            close(dynamics, state, c, Range::largest);
            state.phase.grips[c] = isSliding(state.phase.grips[c]) ? Grip::Sticks : state.phase.grips[c];
        } else if (opens && before.contacts[c] == Contact::Closed &&
                   -dynamics.multiplier(row) > hardest * dynamics.multiplierScale(row)) {
            hardest = -dynamics.multiplier(row) / dynamics.multiplierScale(row);
            pulled = c;
        }
    }
    if (pulled && state.phase == before)
        open(state, *pulled);
    return state.phase != before;
}

std::optional<State> Settling::from(State state, Aim aim) {
    const State seed = state;
    double reach = longestMove;
    for (int round = 0; round < (aim == Aim::Downhill ? 150 : 50); ++round) {
        m_latest = state;
        const double distance = m_manifold.extentOf(m_manifold.wayBetween(seed, state));
        const Step step = stepFrom(state, aim, reach);
        const double extent = m_manifold.extentOf(step.way);
        if (extent < settled * (1 + distance) && !(aim == Aim::Downhill && reviseContacts(state, true)))
            return step.balances && finish(state) ? std::optional(state) : std::nullopt;
        if (distance > farthest || !std::isfinite(extent))
            break;

        State next = state;
        // Far from the model's own size, lengths grow with the distance.
        const double allowed = reach * std::max(1.0, distance / 4);
        if (extent > 0)
            m_manifold.walk(next, step.way * std::min(1.0, allowed / extent), m_manifold.remembersPath() ? 0 : 1);
        if (aim == Aim::Downhill && std::min(extent, allowed) > moveIntoWall && entersWall(next)) {
            reach = std::min(extent, reach) / 3;
            continue;
        }
        reach = std::min(1.5 * reach, longestMove);
        state = std::move(next);
        if (aim == Aim::Downhill)
            reviseContacts(state, true);
        if (!m_manifold.markRedundancy(state))
            break;
        rest(state);
    }
    return {};
}

} // namespace clab
