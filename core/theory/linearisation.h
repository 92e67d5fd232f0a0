#pragma once

#include "core/theory/manifold.h"

namespace clab {

/// The motion as a steady frame sees it at t = 0, when its axes are those of space.
class FrameMotion {
public:
    /// Forces that jump with a velocity which is 0 at `base` are averaged.
    FrameMotion(Manifold& manifold, SteadyFrame frame, const State& base);

    Manifold& manifold() const { return m_manifold; }
    const SteadyFrame& frame() const { return m_frame; }
    /// Whether dry friction was averaged.
    bool averages() const { return !m_averaged.empty(); }

    /// Both have their spins in the axes of space.
    VectorXd velocityAt(const State& state) const;
    VectorXd accelerationAt(const State& state) const;
    /// The energy that the frame would count if the state moved with it: U, less the centrifugal potential.
    double potentialAt(State state) const;
    /// Lets a state move with the frame.
    void stop(State& state) const;
    /// Carries it along with the frame for some time.
    void carry(State& state, double time) const;

private:
    Manifold& m_manifold;
    SteadyFrame m_frame;
    std::vector<std::size_t> m_averaged;
};

/// ż = A z for a small departure z from a motion that is steady in a frame. Its entries are the displacements along
/// `kernel` and `sideways`, and then the rates along `kernel`. A is taken from the engine's own accelerations, by
/// central differences and Richardson's extrapolation. Throws WorkError.
struct Linearisation {
    Linearisation(const FrameMotion& motion, const State& base);

    Index freedoms() const { return kernel.cols(); }
    /// Of an equilibrium, whose equation is ξ̈ + C ξ̇ + K ξ = 0.
    MatrixXd stiffness() const { return -matrix.bottomLeftCorner(freedoms(), freedoms()); }
    MatrixXd damping() const { return -matrix.bottomRightCorner(freedoms(), freedoms()); }
    /// Of A, with the rates divided by `pace`.
    MatrixXd balanced(MatrixXd operatorOnZ) const;
    std::vector<std::complex<double>> eigenvalues() const { return eigenvaluesOf(balanced(matrix), noise); }

    MatrixXd kernel;
    MatrixXd sideways;
    MatrixXd matrix;
    double pace = 0;  // about the largest eigenvalue
    double noise = 0; // of the balanced matrix
};

} // namespace clab
