#pragma once

#include <memory>
#include <vector>

namespace clab {

class Equations;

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

    std::vector<double> parametersAt(double time) const {
        std::vector<double> values = parameters;
        for (const Change& change : changes)
            if (change.time <= time)
                values[change.parameter] = change.value;
        return values;
    }

    bool operator==(const Recipe&) const = default;
};

} // namespace clab
