#pragma once

#include "core/integration/projection.h"
#include "core/theory/decompositions.h"
#include "core/theory/trace.h"

namespace clab {

/// A frame that turns steadily about a fixed line, and may drift along it. Its point x has the velocity
/// `velocity` + `spin` × x.
struct SteadyFrame {
    bool isAtRest() const { return spin.isZero(0) && velocity.isZero(0); }

    Eigen::Vector3d spin = Eigen::Vector3d::Zero();
    Eigen::Vector3d velocity = Eigen::Vector3d::Zero();
};

/// Moves states about on the constraints of their phases. Its vectors have an entry for each freedom. Where the
/// equations have no solution, it throws WorkError.
class Manifold {
public:
    explicit Manifold(const Trace& trace);
    Manifold(const Manifold&) = delete;
    Manifold& operator=(const Manifold&) = delete;
    ~Manifold() = default;

    const Trace& trace() const { return m_trace; }
    Dynamics& dynamics() { return m_dynamics; }
    Index size() const { return m_sizes.size(); }
    Index coordinateCount() const { return static_cast<Index>(m_trace.system().coordinateCount()); }
    const VectorXd& sizes() const { return m_sizes; }
    /// The largest entry of a displacement, against the size of its freedom.
    double extentOf(const VectorXd& way) const { return way.cwiseQuotient(m_sizes).lpNorm<Eigen::Infinity>(); }
    /// Whether it matters how the body with this spin is turned, which it does not for a bare ball.
    bool hasBearing(Index spin) const { return m_bearings.contains(spin); }
    /// Whether a constraint depends on an integral other than a quaternion, which a long step would lose track of.
    bool remembersPath() const { return m_remembersPath; }
    /// In evaluations of a small model, so far.
    double effort() const { return m_effort; }
    /// Notes in its phase which rows repeat others. False if the equations then have no solution.
    bool markRedundancy(State& state);

    Eigen::Map<VectorXd> velocityOf(State& state) const;
    VectorXd velocityOf(const State& state) const;
    /// With scales that no state near it can fall short of.
    State loosened(State state) const;

    MatrixXd massAt(const State& state);
    /// The displacements that the constraints allow, orthonormal in the metric of the masses.
    MatrixXd kernelAt(const State& state);
    /// Those that only the constraints on velocities forbid, and that complete the kernel.
    MatrixXd sidewaysAt(const State& state, const MatrixXd& kernel);
    /// The nearest allowed one.
    VectorXd allowedPartOf(const State& state, const VectorXd& way);

    /// Puts its positions and velocities onto the constraints, and its switches on their sides.
    void project(State& state);
    /// To first order.
    void displace(State& state, const VectorXd& way);
    /// One step of Runge and Kutta's method along a field of displacements.
    void advance(State& state, const std::function<VectorXd(const State&)>& field);
    /// Follows the constraints for the length of an allowed displacement, in `steps` steps, or as many as it needs. The
    /// columns of `carried` are taken along, and stay allowed.
    void walk(State& state, const VectorXd& way, int steps = 0, MatrixXd* carried = nullptr);
    /// The displacement from one state to another that is near it, with angles taken the short way round.
    VectorXd wayBetween(const State& from, const State& to) const;
    /// A state on the constraints with nothing special about it, at up to this extent from another.
    State randomNear(State state, double extent, Dice& dice);

    /// A force that jumps with a velocity takes its mean where that velocity is among the `averaged` switches.
    VectorXd accelerationAt(const State& state, const std::vector<std::size_t>& averaged = {});

    /// The rates with which the bodies move as one with a frame. The six columns are those of its velocity and spin.
    MatrixXd rigidMotionsAt(const State& state);
    VectorXd ratesWith(const SteadyFrame& frame, const State& state);
    /// With the spins in the axes of space, or back.
    VectorXd toSpace(const State& state, VectorXd rates, double sense = 1) const;

private:
    void evaluate(const State& state);
    MatrixXd unitRows(bool onlyOfPositions);
    VectorXd positionRates(const State& state, const VectorXd& rates);

    const Trace& m_trace;
    Dynamics m_dynamics;
    Projection m_projection;
    VectorXd m_sizes;
    std::vector<std::pair<Index, std::size_t>> m_orientations; // the first of a spin, and of its quaternion's values
    std::set<Index> m_bearings;
    std::optional<Tape> m_momenta;
    bool m_remembersPath = false;
    double m_cost;
    double m_effort = 0;
};

/// Whether no wall is entered or pulled at, and no friction is asked for more than it has. Throws WorkError.
bool isAdmissible(Manifold& manifold, const State& state);

} // namespace clab
