#include "app/plot/axis.h"

#include "core/support/rounding.h"

#include <algorithm>
#include <cmath>

namespace clab {

std::vector<Tick> ticksFor(const Interval& range, double most) {
    std::vector<Tick> ticks;
    for (double count = std::max(most, 2.0); ticks.size() < 2 && range.size() > 0 && count < 1000; count *= 1.5) {
        ticks.clear();
        const double step = roundStep(range.size() / count);
        const int exponent = exponentOf(step);
        const bool plain = exponent >= -4 && range.magnitude() < 1e6;
        const double first = std::ceil(range.low / step - 1e-9);
        for (int i = 0; (first + i) * step <= range.high + 1e-9 * step && i <= count + 1; ++i) {
            const double value = (first + i) * step;
            ticks.push_back(
                {value, plain ? fixedText(value, std::max(-exponent, 0))
                              : compactText(value, static_cast<int>(std::log10(range.magnitude() / step)) + 2)});
        }
    }
    return ticks;
}

std::vector<Tick> logarithmicTicksFor(const Interval& powers, double most) {
    const bool fewDecades = powers.size() < 2.5 && most > 3 * powers.size();
    const int stride = static_cast<int>(std::ceil(powers.size() / std::max(most, 2.0)));
    std::vector<Tick> ticks;
    for (int power = static_cast<int>(std::floor(powers.low)); power <= powers.high; ++power) {
        for (const double factor : {1, 2, 5}) {
            const double place = power + std::log10(factor);
            if (power % stride == 0 && (factor == 1 || fewDecades) && place >= powers.low && place <= powers.high)
                ticks.push_back({factor * std::pow(10.0, power), compactText(factor * std::pow(10.0, power))});
        }
    }
    return ticks;
}

Interval rangeAround(Interval data, double noise) {
    if (data.magnitude() <= noise)
        return {-1, 1};
    const bool isSteady = data.size() <= std::max(noise, 1e-6 * data.magnitude());
    if (isSteady || data.magnitude() < 5 * data.size())
        data.include(0);
    const double margin = (isSteady ? 0.25 : 0.07) * data.size();
    const double edge = 0.04 * data.size(); // so that a curve along zero is not cut in half
    return {data.low - (std::abs(data.low) <= noise ? edge : margin),
            data.high + (std::abs(data.high) <= noise ? edge : margin)};
}

std::vector<Tick> FigureAxis::ticks(double most) const {
    std::vector<Tick> all = ticksFor({range.low * shown.factor, range.high * shown.factor}, most);
    for (Tick& tick : all)
        tick.value /= shown.factor;
    return all;
}

void FigureAxis::fitUnit(double largest) {
    shown = DisplayUnit(unit.toStdString(), largest);
}

QString FigureAxis::withUnit(const QString& text) const {
    return shown.text.isEmpty() ? text : text + " (" + shown.text + ")";
}

} // namespace clab
