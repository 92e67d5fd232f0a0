#pragma once

#include "core/integration/method.h"

#include <memory>
#include <vector>

namespace clab {

class Equations;
class Reports;

/// A parameter takes a new value from `time` on.
struct Change {
    double time = 0;
    std::size_t parameter = 0;
    double value = 0;

    bool operator==(const Change&) const = default;
};

/// All that a run depends on.
struct Recipe {
    std::shared_ptr<const Equations> equations;
    std::vector<double> parameters;
    std::vector<Change> changes; // in order of time
    Method method;
    double usualDuration = 10; // the model's own; see Run::planFor()
    /// Whether this is the second run of a pair, with other rounding and shorter steps, which shows what digits hold.
    bool isPerturbed = false;
    /// What observes the run. Without any, it has only its channels.
    std::shared_ptr<const Reports> reports;

    /// Whether a parameter is worth stating: it has an effect, and is no shift that was never made.
    bool dependsOn(std::size_t parameter) const;

    std::vector<double> parametersAt(double time) const;

    bool operator==(const Recipe&) const = default;
};

} // namespace clab
