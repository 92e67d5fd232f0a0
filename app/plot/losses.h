#pragma once

#include "core/experiment/columns.h"
#include "core/experiment/results.h"

namespace clab {

/// What friction and impacts take from a run. Every graph of the reactions' power shows it, as their zero alone would
/// say that the contacts cost nothing.
struct Losses {
    /// An impact takes its energy in no time, and so has no power that could be drawn.
    struct Impact {
        double time = 0;
        double energy = 0;
    };

    /// Nothing unless the column is the reactions' power, and its run loses energy.
    static std::optional<Losses> beside(const Results& results, const Column& column);

    Column power;
    std::vector<Impact> impacts;
};

} // namespace clab
