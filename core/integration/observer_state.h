#pragma once

#include "core/expression/operation.h"

#include <vector>

namespace clab {

/// What the observers of a run remember at the start of a step. It is kept beside the state, and decides no step.
struct ObserverState {
    std::vector<double> memories;
    std::vector<double> windings;
    std::vector<double> auxiliaries; // empty until the run is drawn
    double digits = noValue;         // until they are asked for
};

} // namespace clab
