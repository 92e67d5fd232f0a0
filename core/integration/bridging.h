#pragma once

#include "core/expression/series.h"
#include "core/integration/arc.h"
#include "core/integration/state.h"

#include <array>

namespace clab {

/// Makes an arc where the motion has no series, such as drag on a body at rest, whose speed is the root of zero.
/// It takes four steps of Cash and Karp's formula, and lays quartics through them. Only this knows Boost.Odeint.
class Bridging {
public:
    /// Fills `arc`, whose guards are set, and whose size is 0 if no step is short enough.
    void span(Series& motion, const State& from, Arc& arc);

private:
    static constexpr std::size_t nodeCount = 5;

    /// Returns the error against what is allowed.
    double tryToSpan(Series& motion, const State& from, double size, std::size_t guardCount);

    std::vector<std::array<double, nodeCount>> m_curves; // for each value and guard: its nodes, then its coefficients
};

} // namespace clab
