#include "core/analysis/measures.h"

#include "core/expression/operation.h"

#include <algorithm>
#include <vector>

namespace clab {
namespace {

struct Knot {
    double time;
    double value;
};

/// The samples within a stretch, with its two ends interpolated.
std::vector<Knot> knotsWithin(std::span<const double> times, std::span<const double> values, double from,
                              double until) {
    std::vector<Knot> knots;
    for (std::size_t i = 0; i < times.size(); ++i) {
        for (const double end : {from, until})
            if (i > 0 && times[i - 1] < end && end < times[i])
                knots.push_back(
                    {end, std::lerp(values[i - 1], values[i], (end - times[i - 1]) / (times[i] - times[i - 1]))});
        if (times[i] >= from && times[i] <= until)
            knots.push_back({times[i], values[i]});
    }
    std::erase_if(knots, [](const Knot& knot) { return std::isnan(knot.value); });
    return knots;
}

/// The top of the parabola through an extreme knot and its neighbours, which may lie between samples.
double peakAt(const std::vector<Knot>& knots, std::size_t i) {
    if (i == 0 || i + 1 == knots.size())
        return knots[i].value;
    const double before = knots[i].time - knots[i - 1].time;
    const double after = knots[i + 1].time - knots[i].time;
    if (std::min(before, after) < 0.5 * std::max(before, after))
        return knots[i].value; // next to a jump or an end
    const double rise = (knots[i].value - knots[i - 1].value) / before;
    const double bend = ((knots[i + 1].value - knots[i].value) / after - rise) / (before + after);
    const double slope = rise + bend * before;
    return bend == 0 ? knots[i].value : knots[i].value - slope * slope / (4 * bend);
}

double periodOf(const std::vector<Knot>& knots, double level) {
    std::vector<double> rises;
    for (std::size_t i = 1; i < knots.size(); ++i)
        if (knots[i - 1].value < level && knots[i].value >= level)
            rises.push_back(std::lerp(knots[i - 1].time, knots[i].time,
                                      (level - knots[i - 1].value) / (knots[i].value - knots[i - 1].value)));
    if (rises.size() < 2)
        return noValue;
    const double period = (rises.back() - rises.front()) / static_cast<double>(rises.size() - 1);
    const auto uneven = [period](double a, double b) { return std::abs(b - a - period) > 0.2 * period; };
    return std::adjacent_find(rises.begin(), rises.end(), uneven) == rises.end() ? period : noValue;
}

} // namespace

Measures Measures::of(std::span<const double> times, std::span<const double> values, double from, double until) {
    const std::vector<Knot> knots = knotsWithin(times, values, from, until);
    if (knots.size() < 2 || knots.back().time == knots.front().time)
        return {noValue, noValue, noValue, noValue};
    double area = 0;
    for (std::size_t i = 1; i < knots.size(); ++i)
        area += (knots[i].time - knots[i - 1].time) * (knots[i].value + knots[i - 1].value) / 2;
    const double mean = area / (knots.back().time - knots.front().time);
    const auto [low, high] =
        std::minmax_element(knots.begin(), knots.end(), [](const Knot& a, const Knot& b) { return a.value < b.value; });
    const bool varies = high->value - low->value > 1e-9 * std::max(std::abs(mean), 1e-3);
    return {peakAt(knots, low - knots.begin()), peakAt(knots, high - knots.begin()), mean,
            varies ? periodOf(knots, mean) : noValue};
}

} // namespace clab
