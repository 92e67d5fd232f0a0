// A motion is steady if some steady frame sees every coordinate change at a constant rate, and every body at most spin
// about an axis of its symmetry; and if its linearisation is the same later on.

#include "core/support/errors.h"
#include "core/theory/equilibria.h"
#include "core/theory/linearisation.h"

#include <Eigen/Geometry>

namespace clab {
namespace {

using Eigen::Matrix3d;
using Eigen::Vector3d;
using Spectrum = std::vector<std::complex<double>>;

constexpr double steadyWithin = 1e-7;

Matrix3d crossWith(const Vector3d& v) {
    Matrix3d matrix;
    matrix << 0, -v.z(), v.y(), v.z(), 0, -v.x(), -v.y(), v.x(), 0;
    return matrix;
}

/// Linear conditions on a frame's spin, each with the unit of a rate.
class Conditions {
public:
    Conditions(const Trace& trace, double length) : m_trace(trace), m_length(length) {
        const System& system = trace.system();
        Expressions outputs;
        const auto add = [&outputs](const Vector& v) { append(outputs, {v.x, v.y, v.z}); };
        for (const Mass& mass : system.masses())
            for (const Vector& v :
                 {mass.centre, mass.velocity, system.rate(mass.velocity), mass.spin, system.rate(mass.spin),
                  mass.axes.x, mass.axes.y, mass.axes.z, mass.inertia.x, mass.inertia.y, mass.inertia.z})
                add(v);
        m_tape = Tape(trace.equations().inputs(), trace.equations().unknowns(), outputs);
    }

    /// With `isFixed`, only those of bodies that have an orientation, whose coordinates do not speak for them.
    void addAt(const MotionPoint& point, bool isFixed) {
        Evaluator evaluator(m_tape, inputsOf(point.state.parameters, point.state.phase));
        const Values outputs = evaluator.evaluate(point.unknowns);
        const double pace = m_trace.pace();
        for (std::size_t i = 0; const Mass& mass : m_trace.system().masses()) {
            const Eigen::Map<const Eigen::Matrix<double, 3, 11>> body(&outputs[33 * i++]);
            if (!isFixed) {
                add(-crossWith(body.col(1)) / (pace * m_length), body.col(2) / (pace * m_length));
                // The bodies keep their places towards one another.
                const Eigen::Map<const Eigen::Matrix<double, 3, 2>> first(outputs.data());
                add(-crossWith(body.col(0) - first.col(0)) / m_length, (body.col(1) - first.col(1)) / m_length);
            }
            if (vanishes(mass.spin) || (isFixed && !hasSpinFreedoms(mass)))
                continue;
            add(-crossWith(body.col(3)) / pace, body.col(4) / pace);
            // The spin against the frame must leave the inertia as it is.
            const Matrix3d inertia = body.middleCols<3>(5) * body.middleCols<3>(8) * body.middleCols<3>(5).transpose();
            for (Index column = 0; column < 3 && inertia.norm() > 0; ++column) {
                Matrix3d change;
                for (Index k = 0; k < 3; ++k)
                    change.col(k) =
                        (crossWith(Vector3d::Unit(k)) * inertia - inertia * crossWith(Vector3d::Unit(k))).col(column);
                add(change / inertia.norm(), change * body.col(3) / inertia.norm());
            }
        }
    }

    bool holdFor(const Vector3d& spin) const {
        return (m_rows.leftCols<3>() * spin - m_rows.col(3)).norm() <= steadyWithin * m_trace.pace();
    }
    /// The least that keeps them as well as any.
    Vector3d bestSpin() const { return SingularValues(m_rows.leftCols<3>()).solve(m_rows.col(3), 1e-6); }

private:
    bool hasSpinFreedoms(const Mass& mass) const {
        return std::ranges::any_of(m_trace.system().freedoms(), [&](const System::Freedom& freedom) {
            return freedom.name.starts_with(mass.name + ".spin_");
        });
    }

    void add(const Matrix3d& factor, const Vector3d& value) {
        m_rows.conservativeResize(m_rows.rows() + 3, 4);
        m_rows.bottomRows<3>() << factor, value;
    }

    const Trace& m_trace;
    double m_length;
    Tape m_tape;
    MatrixXd m_rows{0, 4};
};

std::optional<SteadyFrame> frameFollowing(Manifold& manifold, const std::vector<MotionPoint>& points) {
    const Trace& trace = manifold.trace();
    double length = 0;
    for (std::size_t i = 0; i < trace.system().coordinateCount(); ++i)
        length = trace.system().freedoms()[i].unit == "rad" || trace.isPeriodic(i) ? length
                                                                                   : std::max(length, trace.sizes()[i]);
    Conditions fixed(trace, 1);
    Conditions turning(trace, length > 0 ? length : 1);
    bool coasts = true;
    for (const MotionPoint& point : points) {
        const VectorXd acceleration = manifold.accelerationAt(point.state);
        coasts = coasts && manifold.extentOf(acceleration) <= steadyWithin * trace.pace() * trace.pace();
        fixed.addAt(point, true);
        turning.addAt(point, false);
    }
    if (coasts && fixed.holdFor(Vector3d::Zero()))
        return SteadyFrame();
    const Vector3d spin = turning.bestSpin();
    if (spin.isZero(0) || !turning.holdFor(spin))
        return {};
    // The frame's velocity is that which leaves the centre of mass at rest in it.
    const State& start = points.front().state;
    const MatrixXd motions = manifold.rigidMotionsAt(start);
    const MatrixXd momenta = motions.leftCols<3>().transpose() * manifold.massAt(start);
    const MatrixXd masses = momenta * motions.leftCols<3>();
    return SteadyFrame{
        spin, SingularValues(masses).solve(momenta * (manifold.velocityOf(start) - motions.rightCols<3>() * spin),
                                           1e-9 * masses.norm())};
}

bool areAlike(const Spectrum& a, const Spectrum& b, double tolerance) {
    return a.size() == b.size() && std::ranges::all_of(a, [&](const std::complex<double>& x) {
               return std::ranges::any_of(b,
                                          [&](const std::complex<double>& y) { return std::abs(x - y) <= tolerance; });
           });
}

} // namespace

std::optional<Spectrum> eigenvaluesAtStart(const Trace& trace) {
    if (!excessForModes(trace).empty())
        return {};
    try {
        Manifold manifold(trace);
        // Soon enough for an unstable motion not to have left yet.
        Run run(trace.recipe());
        std::vector<MotionPoint> points;
        for (const double share : {0.0, 0.31, 0.83}) {
            points.push_back(run.pointAt(share / trace.pace()));
            if (points.back().state.ended || points.back().state.phase.contacts != points.front().state.phase.contacts)
                return {};
            points.back().state = manifold.loosened(points.back().state);
        }
        const std::optional<SteadyFrame> frame = frameFollowing(manifold, points);
        if (!frame)
            return {};
        const auto linearised = [&](const State& state) {
            return Linearisation(FrameMotion(manifold, *frame, state), state);
        };
        const Linearisation first = linearised(points.front().state);
        Spectrum spectrum = first.eigenvalues();
        if (areAlike(spectrum, linearised(points.back().state).eigenvalues(), 1e-5 * first.pace))
            return spectrum;
    } catch (const WorkError&) { // NOLINT(bugprone-empty-catch): then it has no linearisation
    }
    return {};
}

} // namespace clab
