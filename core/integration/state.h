#pragma once

#include "core/mechanics/phase.h"

#include <algorithm>
#include <string>

namespace clab {

/// Everything that decides the next step of a run.
struct State {
    double time = 0;
    std::vector<double> values; // laid out as Equations::state() says
    Phase phase;
    std::vector<double> memory;
    std::vector<double> parameters;
    std::size_t changesMade = 0;

    double startEnergy = 0;
    double changeWork = 0;
    std::size_t eventCount = 0;

    std::size_t steps = 0;
    double stepSize = 0;
    double stepCredit = 0; // runs out when the motion needs more steps than could ever be computed

    bool jumped = false; // whether channels may be discontinuous at this time
    std::vector<std::string> events;
    bool ended = false;
    std::string failure; // why it ended, if that was not the model's intent
};

/// A motion that needs a shorter step than this, at this time, has met a singularity.
inline double shortestStep(double time) {
    return 1e-14 * std::max(time, 1e-6);
}

} // namespace clab
