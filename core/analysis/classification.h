#pragma once

#include "core/integration/state.h"
#include "core/mechanics/equations.h"

namespace clab {

/// What kind each constraint is, and how much freedom they leave. All of it is computed from the equations, for one
/// phase and one set of parameters, by probing points on the constraints near a state.
struct Classification {
    struct Entry {
        std::size_t constraint = 0;
        std::size_t row = 0;
        bool isSlip = false;           // whether it is the condition of not slipping in one direction
        bool moves = false;            // rheonomic
        std::optional<bool> holonomic; // some G(t, q) = 0 lies behind it; unknown for the slips of a large model
    };

    static Classification of(const Equations& equations, const State& state);

    std::size_t coordinates = 0;
    std::size_t rank = 0;       // of the constraints that hold
    std::vector<Entry> entries; // for each row that exists; one that does not hold is judged as if it did

    std::size_t degreesOfFreedom() const { return coordinates - rank; }
};

} // namespace clab
