#pragma once

#include "core/integration/dynamics.h"

namespace clab {

/// The law of impacts. Touching counts as a gap too small to see, so a blow passes on from contact to contact.
///
/// 1. All contacts that are being approached are compressed together, until none is. Those without restitution, and
///    rough ones that a body rolls on, take part as far as they are pushed.
/// 2. Each gives back its restitution times that impulse (Poisson), scaled down if they would return more than e² of
///    the energy that they took (Stronge, Impact Mechanics, 2000).
/// 3. This is repeated while anything is approached: Smith, Kaufman, Vouga, Tamstorf and Grinspun, ACM Trans. Graph. 31
///    (2012) 106. No contact comes before another, so a symmetric shot stays symmetric.
/// 4. A rebound that is pressed back before it could rise above rounding is not made, so endless rebounds come to rest.
///
/// In each part, Coulomb friction opposes the slip that is left at its end, or leaves none: Glocker and Pfeiffer,
/// Nonlinear Dyn. 7 (1995) 471.
///
/// Each part is a projection or is capped, so none adds energy. It holds only scratch space.
class Impact {
public:
    explicit Impact(Dynamics& dynamics);
    Impact(const Impact&) = delete;
    Impact& operator=(const Impact&) = delete;
    ~Impact();

    /// Changes the velocities, and books the work of moving walls and the energy lost. Adds the constraints that were
    /// struck to `struck`. Throws WorkError if those `touching` leave the body no way out.
    void apply(State& state, std::span<const std::size_t> touching, std::vector<std::size_t>& struck);

private:
    class Solver;
    std::unique_ptr<Solver> m_solver;
};

} // namespace clab
