#pragma once

#include "core/experiment/experiment.h"

namespace clab {

/// Experiments in the order in which they are shown.
struct Lesson {
    std::string title;
    std::vector<Experiment> experiments;

    bool operator==(const Lesson&) const = default;
};

} // namespace clab
