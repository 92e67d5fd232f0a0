#include "app/plot/event_marks.h"

#include "app/style/numbers.h"
#include "app/style/typography.h"

#include <algorithm>

namespace clab {

std::vector<EventMark> placeEventMarks(const std::vector<Event>& events, double from, double until, double left,
                                       double right, const QFont& font) {
    constexpr double closest = 3;
    constexpr double gap = 6;
    constexpr std::size_t mostToRepeat = 8;
    std::vector<EventMark> marks;
    double freeFrom = left;
    const std::string* lastNamed = nullptr;
    for (const Event& event : events) {
        if (until <= from || event.time < from || event.time > until)
            continue;
        EventMark mark{std::lerp(left, right, (event.time - from) / (until - from))};
        if (!marks.empty() && mark.x < marks.back().x + closest)
            continue;
        if (lastNamed == nullptr || *lastNamed != event.name || events.size() <= mostToRepeat) {
            const QString label = eventLabel(event.name);
            const double width = textWidth(label, font);
            const double x = mark.x + gap + width <= right ? mark.x + gap : mark.x - gap - width;
            if (x >= freeFrom) {
                mark.label = label;
                mark.labelX = x;
                freeFrom = x + width + gap;
                lastNamed = &event.name;
            }
        }
        marks.push_back(mark);
    }
    return marks;
}

double Obstacles::clearestPlace(const Interval& room, double height) const {
    const auto cost = [&](double top) {
        const auto meets = [&](const Interval& taken) { return taken.low < top + height && taken.high > top; };
        return std::pair(std::ranges::count_if(texts, meets), std::ranges::count_if(curves, meets));
    };
    double best = room.low;
    for (int step = 1; (step + 4) * height / 4 <= room.size(); ++step)
        if (const double top = room.low + step * height / 4; cost(top) < cost(best))
            best = top;
    return best;
}

} // namespace clab
