#pragma once

#include "core/integration/method.h"
#include "core/support/deferred.h"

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

struct State;

/// A start in place of the model's own. It is moved onto the constraints as little as can be.
struct Start {
    static Deferred<Start> at(const State& state, const std::vector<double>& windings = {});

    std::vector<double> values; // laid out as Equations::state() says
    std::vector<double> modes;
    std::vector<double> windings; // the angles whose turns are counted; any that are left out are near 0
};

/// A motion that is known as a function of time, and takes the place of the true one.
struct Course {
    /// Makes such a function, with scratch space of its own. That throws WorkError where it has no value.
    std::function<std::function<State(double)>()> follow;
    double pace = 1; // its highest frequency
};

/// All that a run depends on.
struct Recipe {
    std::shared_ptr<const Equations> equations;
    std::vector<double> parameters;
    std::vector<Change> changes; // in order of time
    Method method;
    Deferred<Start> start;
    Deferred<Course> course;   // of the method `linear`
    double usualDuration = 10; // the model's own; see Run::planFor()
    /// Whether this is the second run of a pair, with other rounding and shorter steps, which shows what digits hold.
    bool isPerturbed = false;
    /// What observes the run. Without any, it has only its channels.
    std::shared_ptr<const Reports> reports;

    /// Whether a parameter is worth stating: it has an effect, and is no shift that was never made.
    bool dependsOn(std::size_t parameter) const;

    std::vector<double> parametersAt(double time) const;

    /// For two of one model: whether they differ at most in what observes them.
    bool movesLike(Recipe other) const;
    bool operator==(const Recipe&) const = default;
};

} // namespace clab
