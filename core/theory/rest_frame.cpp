#include "core/theory/rest_frame.h"

#include "core/theory/settling.h"

namespace clab {
namespace {

/// The one in which the constraints that hold stand still, or else the one that Jacobi's integral names.
std::optional<SteadyFrame> likelyFrameOf(Manifold& manifold, const std::vector<Conserved>& conserved) {
    const Trace& trace = manifold.trace();
    Dynamics& dynamics = manifold.dynamics();
    const double length = manifold.sizes().maxCoeff();
    MatrixXd rows(0, 7); // A W = −b
    Dice dice;
    for (std::size_t i = 0; i < trace.points().size(); i += 4) {
        const State state = manifold.randomNear(trace.points()[i].state, 0.1, dice);
        MatrixXd motions = manifold.rigidMotionsAt(state);
        motions.leftCols<3>() *= length;
        for (const std::size_t row : dynamics.activeRows()) {
            Eigen::RowVectorXd entries(7);
            for (Index k = 0; k < 6; ++k)
                entries[k] = dynamics.row(row).dot({motions.col(k).data(), static_cast<std::size_t>(motions.rows())});
            entries[6] = -dynamics.coefficient(dynamics.layout().b[row]);
            const double size = dynamics.row(row).dot(trace.sizes()) + entries.head<6>().norm();
            rows.conservativeResize(rows.rows() + 1, 7);
            rows.bottomRows<1>() = entries / std::max(std::abs(size), entries.head<6>().norm() + 1e-300);
        }
    }
    VectorXd found = VectorXd::Zero(6);
    if (rows.col(6).norm() > 1e-10 * trace.pace()) {
        found = SingularValues(rows.leftCols<6>()).solve(rows.col(6), 1e-8);
        if (!((rows.leftCols<6>() * found - rows.col(6)).norm() <= 1e-8 * rows.col(6).norm()))
            return {};
        found = (found.array().abs() < 1e-10 * found.norm()).select(0, found);
        found.head<3>() *= length;
    }
    for (const Conserved& quantity : conserved)
        if (quantity.frame && found.isZero(0))
            found = VectorXd::Map(quantity.frame->data(), 6);
    return SteadyFrame{found.tail<3>(), found.head<3>()};
}

/// Whether a state at rest in the frame meets the same forces at any time.
bool isAutonomous(Manifold& manifold, const SteadyFrame& frame) {
    const Trace& trace = manifold.trace();
    Dice dice;
    const State state = Settling(manifold, frame).atRest(manifold.randomNear(trace.start().state, 0.1, dice));
    const FrameMotion motion(manifold, frame, state);
    const auto strengthAt = [&](const State& at) {
        const VectorXd acceleration = manifold.toSpace(at, motion.accelerationAt(at), -1);
        return std::sqrt(acceleration.dot(manifold.massAt(at) * acceleration));
    };
    const double strength = strengthAt(state);
    const VectorXd usual = trace.pace() * trace.pace() * manifold.sizes();
    const double noise = 1e-6 * strength + 1e-9 * std::sqrt(usual.dot(manifold.massAt(state) * usual));
    for (std::size_t i = 1; i < trace.points().size(); i += frame.isAtRest() ? 1 : 8) {
        State later = state;
        motion.carry(later, trace.points()[i].state.time);
        manifold.project(later);
        if (!(std::abs(strengthAt(later) - strength) <= noise))
            return false;
    }
    return true;
}

} // namespace

std::optional<SteadyFrame> restFrameOf(Manifold& manifold, const std::vector<Conserved>& conserved) {
    const std::optional<SteadyFrame> frame = likelyFrameOf(manifold, conserved);
    return frame && isAutonomous(manifold, *frame) ? frame : std::nullopt;
}

} // namespace clab
