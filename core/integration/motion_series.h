#pragma once

#include "core/integration/arc.h"
#include "core/integration/dynamics.h"

namespace clab {

/// The Taylor series of a motion in one phase, with its multipliers, its ledger and its guards. M q̈ = F + Aᵀλ is solved
/// order by order with one factoring, so a new phase compiles nothing. It holds only scratch space.
class MotionSeries {
public:
    using Curves = std::span<Coefficients* const>;

    explicit MotionSeries(const Equations& equations);
    MotionSeries(const MotionSeries&) = delete;
    MotionSeries& operator=(const MotionSeries&) = delete;
    ~MotionSeries() = default;

    /// The motion from a state on, in a variable that grows by 1 in the time `unit`. For `held`, see
    /// Series::evaluate(). False if the state has no acceleration.
    bool expand(const State& from, double unit, std::span<const std::uint32_t> held = {});
    /// All else along a given path, which has t, the positions and the velocities.
    bool follow(const State& from, Curves path, double unit, std::size_t order = lastOrder);
    /// The order 0 of all that, at one point.
    bool followPoint(const State& from, double time, Values values);
    /// The multipliers alone along a path, and as they would be in another phase.
    bool followIn(const Phase& phase, const State& from, Curves path, std::size_t order = lastOrder);

    /// As in Dynamics::solve(), for all that is found from now on.
    void setDamping(double rate);

    const Equations& equations() const { return m_equations; }
    const Phase& phase() const { return m_phase; }
    const std::vector<std::size_t>& activeRows() const { return m_activeRows; }
    /// From t to the reaction power, as Equations::CurveLayout numbers them.
    Curves curves() const { return m_curves; }
    Coefficients& value(std::size_t index) const { return *m_curves[1 + index]; }
    Coefficients& acceleration(std::size_t freedom) const { return *m_curves[m_layout.accelerations[freedom]]; }
    Coefficients& multiplier(std::size_t row) const { return *m_curves[m_layout.multipliers[row]]; }
    const std::vector<Guard>& guards() const { return m_guards; }
    std::span<Coefficients> guardCurves() { return m_guardCurves; }
    std::span<const Coefficients> guardCurves() const { return m_guardCurves; }
    auto outputOf(const Guard& guard) const { return m_equations.outputOf(guard, m_phase); }
    const Series& series() const { return m_series; }
    /// The rows whose multipliers follow from the others.
    const std::vector<std::size_t>& dependentRows() const { return m_dependent.rows(); }
    /// What one expansion costs, in steps of a small model.
    double effort() const;

    Arc arc(double unit, double size) const;

private:
    /// A term of M q̈, Aᵀλ or A q̈ whose matrix entry varies.
    struct Product {
        const double* entry;
        const double* unknown;
        double* sum;
        double sign;
    };

    const Coefficients& output(std::size_t index) const { return series().output(index); }
    void adopt(const std::vector<double>& parameters, const Phase& phase);
    void listProducts();
    bool start(const State& from, std::span<const std::uint32_t> held);
    template <std::size_t Order>
    void solveOrder();
    void solveOrder(std::size_t order);
    void refine(Values here);
    void findLedger(const State& from, double unit, std::size_t order);
    void findGuards(const State& from, std::size_t order);
    Coefficients frictionGuard(const State& from, const Guard& guard, std::size_t order) const;

    const Equations& m_equations;
    const Equations::CurveLayout& m_layout;
    Series m_series;
    std::vector<double> m_parameters;
    Phase m_phase;
    double m_damping = 0;
    std::vector<std::size_t> m_activeRows;
    std::vector<Guard> m_guards;
    std::vector<Product> m_products;
    MultiplierSolver m_solver;
    DependentForces m_dependent;

    std::vector<Coefficients*> m_curves;
    std::vector<Coefficients> m_own; // those curves that are no variables of the tape
    std::vector<Coefficients> m_guardCurves;
    std::vector<const double*> m_knowns; // the series of F, then of the active rows' bias
    std::vector<double*> m_unknowns;     // of q̈, then of their λ, then of the dependent ones
    std::vector<double> m_solution;      // one order of the first, and then of the second
    std::vector<double> m_correction;
    std::unique_ptr<MotionSeries> m_otherSide;
};

} // namespace clab
