#pragma once

#include "core/integration/guards.h"
#include "core/integration/stepper.h"

#include <array>
#include <optional>

namespace clab {

/// Finds the first time within a step at which a guard falls below zero.
///
/// Signs at the ends of a step are not enough: a guard can dip and come back, and it starts at exactly zero after a
/// bounce or a release. So guards are screened inside the step on an interpolant, and those that come near zero are
/// searched with true side steps.
class EventLocator {
public:
    struct Crossing {
        double offset = 0; // from the start of the step
        Guard guard;
    };

    EventLocator(Dynamics& dynamics, Stepper& stepper) : m_dynamics(dynamics), m_stepper(stepper) {}

    /// Searches a step in the phase that the dynamics has adopted.
    std::optional<Crossing> search(const Point& start, const Point& end);

private:
    static constexpr std::size_t parts = 4;
    using Samples = std::array<double, parts + 1>;

    struct Watched {
        Guard guard;
        Samples samples{};
        double tolerance = 0;
    };
    struct Probe {
        double offset = 0;
        double value = 0;
    };

    static double lowestNear(const Samples& samples, std::size_t part);
    static bool mayDip(const Watched& watched, std::size_t part);

    void readAll(std::size_t sample, double time, Values values);
    void interpolate(const Point& end, double fraction);
    Probe probe(const Guard& guard, double offset);
    std::optional<double> firstCrossing(const Watched& watched, double size);
    double crossingBetween(const Watched& watched, Probe above, Probe below);

    Dynamics& m_dynamics;
    Stepper& m_stepper;
    const Point* m_start = nullptr;
    std::vector<Guard> m_guards;
    std::vector<Watched> m_watched;
    std::vector<double> m_values;
};

} // namespace clab
