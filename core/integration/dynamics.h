#pragma once

#include "core/integration/state.h"
#include "core/mechanics/equations.h"
#include "core/mechanics/multiplier_solver.h"

namespace clab {

using Values = std::span<const double>;

/// A gap or a speed below this share of its scale counts as none.
inline constexpr double negligible = 1e-10;

/// Evaluates and solves the equations at one point, in numbers. It holds only scratch space.
class Dynamics {
public:
    explicit Dynamics(const Equations& equations);

    const Equations& equations() const { return m_equations; }
    const std::vector<Constraint>& constraints() const { return m_equations.constraints(); }
    const Equations::Mode& mode() const { return m_equations.modes()[m_phase.mode]; }
    const Scales& scales() const { return m_scales; }
    const Phase& phase() const { return m_phase; }
    const std::vector<std::size_t>& activeRows() const { return m_activeRows; }

    /// Takes the parameters, the phase and the scales of a state.
    void adopt(const State& state);
    /// Evaluates M, F, A and b. The functions below report on the point last evaluated.
    void evaluate(double time, Values values);
    /// Both, at the state's own point.
    void evaluate(const State& state);

    Values coefficients(const Block& block) const { return block.of(m_coefficients); }
    double coefficient(std::size_t index) const { return m_coefficients[index]; }
    double time() const { return m_point[0]; }
    double energy() const { return coefficient(layout().kinetic) + coefficient(layout().potential); }
    double inertia(std::size_t freedom) const {
        return coefficient(layout().mass[freedom * (m_acceleration.size() + 1)]);
    }
    /// The acceleration that the largest force in its group would give it, by way of the masses.
    double accelerationScale(std::size_t freedom) const;

    Values row(std::size_t index) const;
    /// With each entry over the root of its inertia, so that lengths and angles compare.
    double rowNorm(std::size_t index) const;
    /// A q̇ + b for one row, and the size of the terms in that sum.
    double rowSpeed(std::size_t index) const { return coefficient(layout().speed[index]); }
    double rowSpeedScale(std::size_t index) const;
    /// G of each constraint, and the size of the terms in one of them. `past` is the weight of the motion's peaks.
    Values gaps() const { return coefficients(layout().gaps); }
    double gapScale(std::size_t constraint, double past = 1e-3) const;

    /// Prepares the solver for some rows. False where that cannot be done.
    bool factor(std::span<const std::size_t> rows);
    MultiplierSolver& solver() { return m_solver; }
    /// How the latest factoring went.
    MultiplierSolver::Outcome outcome() const { return m_outcome; }
    /// How far its rows are from repeating one another: 1 at right angles, and 0 where they do.
    double independence() const { return m_solver.independence(); }

    /// Evaluates, then finds accelerations and multipliers. False at a singularity.
    /// A speed against a closed constraint dies away at the rate `damping`: Baumgarte's stabilization.
    bool solve(double time, Values values, double damping = 0);
    bool solve(const State& state);

    // These report on the point last solved.
    double multiplier(std::size_t index) const { return m_multipliers[index]; }
    /// The size of the forces in balance, as a multiplier of this row.
    double multiplierScale(std::size_t index) const;
    double rowAcceleration(std::size_t index) const;
    Values accelerations() const { return m_acceleration; }
    /// Of each value in the state.
    void rates(std::span<double> result) const;

private:
    const Equations::DynamicsLayout& layout() const { return m_equations.dynamics(); }

    const Equations& m_equations;
    std::vector<Evaluator> m_tapes; // for each mode
    std::vector<double> m_parameters;
    Phase m_phase;
    Scales m_scales;
    std::vector<std::size_t> m_activeRows;
    MultiplierSolver m_solver;
    MultiplierSolver::Outcome m_outcome = MultiplierSolver::Outcome::Solved;

    std::span<double> m_point; // t, the positions and the velocities, inside the evaluator
    Values m_coefficients;
    std::vector<double> m_acceleration;
    std::vector<double> m_multipliers;
    std::vector<double> m_activeMultipliers;
};

/// Where the power −λb of a constraint is booked, as a place in the state. For `dissipated` it counts as negative.
std::size_t ledgerEntryOf(const Equations& equations, std::size_t constraint);

} // namespace clab
