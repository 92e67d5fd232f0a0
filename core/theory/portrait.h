#pragma once

#include "core/support/interval.h"
#include "core/theory/conserved.h"
#include "core/theory/start_search.h"

namespace clab {

/// Many orbits of a model, in the plane of two of its channels.
struct Portrait {
    struct Plan {
        std::string x, y;
        std::array<std::optional<Interval>, 2> ranges; // in SI units; else they follow from the model's own start
        bool wraps = false;
        std::optional<std::string> event; // for a Poincaré section; empty for any event

        bool operator==(const Plan&) const = default;
    };

    struct Point {
        double x = 0, y = 0;
    };

    Portrait() = default;
    /// Throws InputError if the channels cannot be set at the start.
    Portrait(Recipe recipe, double duration, const Plan& plan, const Heartbeat& heartbeat = {});

    std::array<Interval, 2> ranges;
    std::vector<std::vector<Point>> orbits; // with NaN where one is broken
    std::vector<Point> stable, unstable;    // the equilibria
};

/// A start at a point of that plane, with the conserved momenta that its orbits have. Throws InputError or WorkError.
StartValues startInPortrait(Recipe recipe, double duration, const StartValues& point);

/// Whether a channel is an angle that may be wrapped.
bool isAngle(const Channel& channel);
/// The names of the place that tells most about a motion, and of its rate.
std::pair<std::string, std::string> phasePlaneOf(const Trace& trace, const std::vector<Conserved>& conserved);

} // namespace clab
