#pragma once

#include "core/theory/conserved.h"

namespace clab {

/// The potential of a model with one degree of freedom; or the effective one, where one remains once the conserved
/// momenta have removed the others (Routh's reduction), or in a turning frame.
struct Potential {
    /// Throws InputError if more remain, or the model depends on the time.
    Potential(const Trace& trace, const std::vector<Conserved>& conserved);

    /// Where a state is along the curve, and its energy, as that counts it. The trace must still live.
    std::function<std::pair<double, double>(const State&)> locate;
    /// NaN beyond the ends.
    double at(double place) const;

    Channel across;
    bool isEffective = false;
    bool isJacobis = false;     // then the level is Jacobi's integral, and not the energy
    bool wraps = false;         // whether it repeats after a turn
    std::vector<double> places; // ascending
    std::vector<double> values;

private:
    bool repeats(double middle) const;
    void keepOneTurn(double middle);
};

} // namespace clab
