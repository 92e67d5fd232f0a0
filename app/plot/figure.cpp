#include "app/plot/figure.h"

#include "app/plot/axis.h"
#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <QMap>

#include <algorithm>

namespace clab {
namespace {

const Channel& channelOf(const Results& results, const Column& column) {
    return results.recordings()[column.run].equations().channels()[column.channel];
}

QString withUnits(const QString& title, const QStringList& units) {
    const QString all = units.join(", ");
    return all.isEmpty() ? title : title + " (" + all + ")";
}

/// Several channels of one unit go by the name of their quantity.
QString titleFor(const QStringList& labels, const QStringList& units) {
    static const QMap<QString, QString> quantities{
        {"m", "Position"}, {"m/s", "Velocity"}, {"m/s²", "Acceleration"}, {"°", "Angle"},
        {"N", "Force"},    {"J", "Energy"},     {"W", "Power"},           {"rad/s", "Angular velocity"}};
    return labels.size() > 1 ? quantities.value(units.join(' '), labels.join(", ")) : labels.join(", ");
}

Curve curveOf(const Results& results, const Column& column, std::size_t xChannel) {
    const Recording& recording = results.recordings()[column.run];
    const Channel& channel = channelOf(results, column);
    Curve curve{.symbol = toQt(channel.symbol),
                .idea = channel.idea,
                .column = column,
                .xChannel = xChannel,
                .recording = &recording,
                .x = recording.channel(xChannel),
                .y = recording.channel(column.channel),
                .factor = DisplayUnit(channel.unit).factor};
    curve.noise = channel.measuresError ? 0 : recording.noiseFloor(channel.unit) * curve.factor;
    const auto& overlays = recording.equations().picture().overlays();
    const auto overlay = overlays.find(channel.name);
    if (overlay != overlays.end() && xChannel == 0 && !Interval::of(recording.slot(overlay->second.value)).isEmpty()) {
        curve.exact = recording.slot(overlay->second.value);
        curve.exactLabel = toQt(overlay->second.label);
    }
    return curve;
}

/// Names each curve by what sets it apart from the others, and gives each channel a colour and each run a pattern.
void distinguish(std::vector<Curve>& curves, const Results& results) {
    const auto varies = [&](auto property) {
        return std::any_of(curves.begin(), curves.end(),
                           [&](const Curve& c) { return property(c) != property(curves[0]); });
    };
    const bool severalRuns = varies([](const Curve& c) { return c.column.run; });
    const bool severalChannels = varies([&](const Curve& c) { return channelOf(results, c.column).name; });
    const bool severalUnits = varies([&](const Curve& c) { return channelOf(results, c.column).unit; });
    for (auto curve = curves.begin(); curve != curves.end(); ++curve) {
        const auto clashes = [&](Idea idea) {
            return std::any_of(curves.begin(), curve,
                               [&](const Curve& c) { return c.idea == idea && c.column.run == curve->column.run; });
        };
        for (const Idea spare : {Idea::Support, Idea::Applied, Idea::Work, Idea::Friction, Idea::Spin})
            if (clashes(curve->idea))
                curve->idea = spare;
        curve->pattern = severalRuns ? static_cast<int>(curve->column.run) : 0;
        curve->showsUnit = severalUnits;
        const RunSetup& run = results.experiment().runs[curve->column.run];
        if (severalRuns && severalChannels)
            curve->symbol += (curve->symbol.contains('_') ? ", " : "_") + toQt(run.name);
        else if (severalRuns)
            curve->symbol = toQt(run.title()).replace('_', ' ');
    }
}

/// Dots a curve that would hide an earlier one.
void uncover(std::vector<Curve>& curves, double closeness) {
    for (auto curve = curves.begin(); curve != curves.end(); ++curve) {
        const auto isCovered = [&](const Curve& earlier) {
            return std::equal(
                earlier.y.begin(), earlier.y.end(), curve->y.begin(), curve->y.end(),
                [&](double a, double b) { return std::abs(earlier.shown(a) - curve->shown(b)) < closeness; });
        };
        if (curve->pattern == 0 && std::any_of(curves.begin(), curve, isCovered))
            curve->pattern = 1;
    }
}

} // namespace

Figure::Figure(std::shared_ptr<const Results> source, const Graph& graph)
    : results(std::move(source)), againstTime(graph.x == "t"), dots(graph.dots) {
    const Experiment& experiment = results->experiment();
    const std::vector<Column> xColumns = findColumns(experiment, results->recipes(), {graph.x});
    QStringList labels;
    QStringList units;
    for (const Column& column : findColumns(experiment, results->recipes(), graph.y)) {
        const auto across =
            std::find_if(xColumns.begin(), xColumns.end(), [&](const Column& c) { return c.run == column.run; });
        if (across == xColumns.end())
            continue;
        curves.push_back(curveOf(*results, column, across->channel));
        labels.append(toQt(channelOf(*results, column).label));
        units.append(DisplayUnit(channelOf(*results, column).unit).text);
    }
    if (curves.empty())
        throw InputError("no run has both " + inQuotes(graph.x) + " and " + inQuotes(joined(graph.y)));
    distinguish(curves, *results);
    labels.removeDuplicates();
    units.removeDuplicates();
    units.removeAll("");
    y.title = withUnits(graph.title.empty() ? titleFor(labels, units) : toQt(graph.title), units);

    const Channel& xChannel = channelOf(*results, xColumns.front());
    const DisplayUnit xUnit(xChannel.unit);
    x.title = withUnits(toQt(againstTime ? xChannel.symbol : xChannel.label), {xUnit.text});
    x.shortTitle = withUnits(toQt(xChannel.symbol), {xUnit.text});
    x.factor = xUnit.factor;

    Interval xs;
    Interval ys;
    double noise = 0;
    for (const Curve& curve : curves) {
        const Interval across = Interval::of(curve.x);
        const Interval values = Interval::of(curve.y);
        xs.include({across.low * x.factor, across.high * x.factor});
        ys.include({curve.shown(values.low), curve.shown(values.high)});
        noise = std::max(noise, curve.noise);
    }
    isZero = ys.magnitude() == 0 && !ys.isEmpty();
    y.range = rangeAround(ys, noise);
    for (const Curve& curve : curves)
        if (const Interval overlay = Interval::of(curve.exact); !isZero && !overlay.isEmpty())
            y.range.include({curve.shown(overlay.low), curve.shown(overlay.high)});
    uncover(curves, 0.015 * y.range.size());
    x.range =
        againstTime && xs.size() > 0 ? xs : rangeAround(xs, curves[0].recording->noiseFloor(xChannel.unit) * x.factor);
    for (Curve& curve : curves)
        curve.format = NumberFormat(curve.showsUnit ? Interval::of(curve.y).magnitude() * curve.factor : ys.magnitude(),
                                    curve.noise);
    if (againstTime)
        events = results->events();
}

} // namespace clab
