#pragma once

#include "core/analysis/recording.h"
#include "core/support/interval.h"

#include <QFont>

namespace clab {

struct EventMark {
    double x = 0;
    QString label; // empty where there is no room
    double labelX = 0;
};

/// Places events between `left` and `right`, for times from `from` to `until`. Marks that would merge are left out.
std::vector<EventMark> placeEventMarks(const std::vector<Event>& events, double from, double until, double left,
                                       double right, const QFont& font);

/// The heights that are taken where a label is to stand.
struct Obstacles {
    std::vector<Interval> texts;
    std::vector<Interval> curves; // in pieces

    /// The top of the highest place in `room` that meets the fewest texts, and then the fewest pieces of curves.
    double clearestPlace(const Interval& room, double height) const;
};

} // namespace clab
