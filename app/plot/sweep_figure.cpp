#include "app/plot/sweep_figure.h"

#include <QCoreApplication>

#include <cmath>

namespace clab {
namespace {

FigureAxis axisTitled(const std::string& title, const std::string& unit) {
    const DisplayUnit shown(unit);
    return {.name = words(title), .unit = shown.text, .factor = shown.factor};
}

Interval widened(Interval range, double margin) {
    margin = range.size() > 0 ? margin : (range.magnitude() > 0 ? range.magnitude() : 1) / 2;
    return {range.low - margin, range.high + margin};
}

} // namespace

SweepFigure::SweepFigure(const SweepJob& job, const Sweep& look)
    : axes(look.axes()), measure(axisTitled(look.title(), look.unit())), logarithmic(look.setup().log) {
    for (const Sweep::Axis& axis : axes) {
        FigureAxis& own = shown.emplace_back(axisTitled(axis.parameter.label, axis.parameter.unit));
        own.range.include(axis.from * own.factor);
        own.range.include(axis.to * own.factor);
        own.range = widened(own.range,
                            own.range.size() *
                                (isMap() ? 0.5 / static_cast<double>(std::max<std::size_t>(axis.count - 1, 1)) : 0.02));
        own.fitUnit(own.range.magnitude());
    }
    const bool isEvent = Measure::parse(look.setup().measure).kind == Measure::Kind::First;
    noneLabel = isEvent ? QCoreApplication::translate("SweepFigure", "never")
                        : QCoreApplication::translate("SweepFigure", "no value");

    Interval found;
    Interval powers;
    for (std::size_t run = 0; run < look.size(); ++run) {
        const std::size_t source = isMap() ? job.standIn(run).value_or(run) : run;
        const SweepJob::Status status = job.status(source);
        values.push_back(status == SweepJob::Status::Done ? job.value(source) * measure.factor : noValue);
        if (status == SweepJob::Status::Done)
            cells.push_back(std::isnan(values.back()) ? Cell::None : Cell::Value);
        else
            cells.push_back(status == SweepJob::Status::Waiting ? Cell::Waiting : Cell::Failed);
        found.include(values.back());
        powers.include(values.back() == 0 ? noValue : std::log10(std::abs(values.back())));
    }
    if (look.isPlural())
        found = branches.emplace(job, shown.front().factor, measure.factor).heights;
    logarithmic = logarithmic && !powers.isEmpty() && !branches;
    const double noise = look.noiseFloor() * measure.factor;
    if (logarithmic)
        measure.range =
            widened({std::max(powers.low, powers.high - 12), powers.high}, isMap() ? 0 : 0.05 * powers.size());
    else if (isMap() && found.size() > std::max(noise, 1e-7 * found.magnitude()))
        measure.range = found;
    else
        measure.range = rangeAround(found, noise);
    measure.fitUnit(logarithmic ? 0 : measure.range.magnitude());
}

double SweepFigure::shareOf(double value) const {
    const double place = logarithmic ? std::log10(std::abs(value)) : value;
    return std::clamp((place - measure.range.low) / measure.range.size(), 0.0, 1.0);
}

QColor mapColor(double share) {
    constexpr std::array<QRgb, 11> stops{0x440154, 0x482475, 0x414487, 0x355f8d, 0x2a788e, 0x21918c,
                                         0x22a884, 0x44bf70, 0x7ad151, 0xbddf26, 0xfde725};
    const double place = share * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mix = [&](int (*part)(QRgb)) {
        return qRound(std::lerp(part(stops[below]), part(stops[below + 1]), place - static_cast<double>(below)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

} // namespace clab
