#pragma once

#include "core/analysis/recording.h"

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

} // namespace clab
