#pragma once

#include "core/integration/state.h"
#include "core/mechanics/multiplier_solver.h"

#include <memory>

namespace clab {

/// The multipliers that no constraint decides, as they follow from the others.
///
/// | row                           | its law                                                              |
/// |-------------------------------|----------------------------------------------------------------------|
/// | a slip that slides            | f = −μN e, where e is the direction of the slip                      |
/// | a slip that breaks away       | the same, where e is the direction of the slip's acceleration        |
/// | a row that repeats the others | its share of their load, as the state's FrictionState::Sharing says  |
///
/// They make the solve unsymmetric. So the symmetric one gives the answer to a unit of each, and Newton's method then
/// solves the laws for those few unknowns. Each order of a series takes one more solve with the same Jacobian.
/// It holds only scratch space.
class DependentForces {
public:
    explicit DependentForces(const Equations& equations);
    DependentForces(const DependentForces&) = delete;
    DependentForces& operator=(const DependentForces&) = delete;
    ~DependentForces();

    void adopt(const Phase& phase, std::span<const std::size_t> activeRows);
    /// Often there are none, and then nothing else may be called.
    const std::vector<std::size_t>& rows() const { return m_rows; }

    /// `solution` has the accelerations and the active multipliers without these forces, from `solver`. It gets those
    /// with them, followed by these. False where the laws have no solution.
    bool solve(std::span<const double> outputs, const FrictionState& friction, MultiplierSolver& solver,
               std::span<double> solution);
    /// The same for each later order in turn. `curves` has the earlier orders of the solution.
    void solveOrder(std::size_t order, const Series& outputs, std::span<double* const> curves,
                    std::span<double> solution);

    /// Of a constraint that slides.
    const std::array<Coefficients, 2>& directionOf(std::size_t constraint) const;
    /// How the multipliers of all rows change with the self-stress of one sharing.
    void findResponse(std::size_t sharing, std::span<double> multipliers) const;

private:
    class Laws;

    std::vector<std::size_t> m_rows;
    std::unique_ptr<Laws> m_laws;
};

} // namespace clab
