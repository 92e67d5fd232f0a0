#pragma once

#include "core/integration/state.h"
#include "core/mechanics/equations.h"
#include "core/mechanics/multiplier_solver.h"

namespace clab {

using Values = std::span<const double>;

/// Evaluates and solves the equations at one point, in numbers. It holds only scratch space.
class Dynamics {
public:
    Dynamics(const Equations& equations, Values parameters);

    const Equations& equations() const { return m_equations; }
    const std::vector<Constraint>& constraints() const { return m_equations.system().constraints(); }
    const Equations::Mode& mode() const { return m_equations.modes()[m_phase.mode]; }
    const Phase& phase() const { return m_phase; }

    /// Takes the parameters and the phase of a state.
    void adopt(const State& state);

    /// Evaluates M, F, A and b. The functions below report on the point last evaluated.
    void evaluate(double time, Values values);

    Values row(std::size_t index) const;
    double rowNorm(std::size_t index) const;
    /// A q̇ + b for one row, and the size of the terms in that sum.
    double rowSpeed(std::size_t index) const;
    double rowSpeedScale(std::size_t index) const;
    /// G of each constraint, and the size of the terms in one of them.
    Values gaps();
    double gapScale(std::size_t constraint) const;
    Values coefficients(const Block& block) const { return block.of(m_coefficients); }
    double energy();
    Values exitGuards();

    /// The change x with M x = Aᵀλ that makes A x + c vanish on `rows`. Throws WorkError where there is none.
    void correct(std::span<const std::size_t> rows, Values c, std::span<double> x, std::span<double> lambda);
    const std::vector<std::size_t>& activeRows() const { return m_activeRows; }

    /// Evaluates, then finds accelerations and multipliers. False at a singularity.
    bool solve(double time, Values values);
    /// How the latest solve or correction went.
    MultiplierSolver::Outcome outcome() const { return m_failure; }

    // These report on the point last solved.
    double multiplier(std::size_t index) const { return m_multipliers[index]; }
    /// The size of the forces in balance, as a multiplier of this row.
    double multiplierScale(std::size_t index) const;
    double rowAcceleration(std::size_t index) const;
    Values accelerations() const { return m_acceleration; }
    /// How far the active rows are from repeating one another: 1 at right angles, and 0 where they do.
    double independence() const { return m_solver.independence(); }

private:
    struct Tapes {
        Evaluator dynamics, gaps, energy, exitGuards;
    };

    Tapes& tapes() { return m_tapes[m_phase.mode]; }
    Values velocities() const { return m_equations.state().velocity.of(Values(m_point).subspan(1)); }

    const Equations& m_equations;
    std::vector<Tapes> m_tapes;
    std::vector<double> m_parameters;
    Phase m_phase;
    std::vector<std::size_t> m_activeRows;
    MultiplierSolver m_solver;
    MultiplierSolver::Outcome m_failure = MultiplierSolver::Outcome::Solved;

    std::span<double> m_point; // t and the state, inside the dynamics evaluator
    Values m_coefficients;
    Values m_gaps; // empty until they are asked for
    std::vector<double> m_force;
    std::vector<double> m_acceleration;
    std::vector<double> m_multipliers;
};

} // namespace clab
