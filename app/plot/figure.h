#pragma once

#include "app/plot/axis.h"
#include "app/plot/losses.h"
#include "app/plot/lost_digits.h"
#include "core/experiment/columns.h"
#include "core/experiment/results.h"

namespace clab {

struct Curve {
    QString symbol;
    QString label;
    QString channelSymbol; // without its run
    std::string unit;
    Idea idea = Idea::Neutral;
    int pattern = 0;  // 0 is solid
    double shade = 1; // the share of its colour
    Column column;
    std::size_t xChannel = 0;
    const Recording* recording = nullptr;
    std::span<const double> x;
    std::span<const double> y;
    std::shared_ptr<ChannelFormula> formula; // in place of a channel

    std::span<const double> exact; // empty if there is no exact solution
    QString exactLabel;
    double factor = 1; // to the unit of the axis
    double noise = 0;  // in that unit

    /// In the unit of the axis, with noise as zero.
    double shown(double value) const { return std::abs(value * factor) <= noise ? 0 : value * factor; }
};

/// The energy that an impact takes, drawn upward from zero. Only the ratios of the heights have a meaning.
struct Stem {
    double time = 0;
    double height = 0; // in the unit of the axis
    QString text;
};

/// What a graph shows, apart from how large or on what it is drawn.
struct Figure {
    /// The graph has one unit; see splitByUnit(). Throws InputError for an unknown channel.
    Figure(std::shared_ptr<const Results> source, const Graph& graph);

    /// Widens the axes to hold those of an earlier figure.
    void hold(const Figure& earlier);
    void dropExactSolutions() {
        for (Curve& curve : curves)
            curve.exact = {};
    }
    /// A curve's value, from the unit of the axis, as its read-out says it.
    QString valueText(const Curve& curve, double value) const;

    std::shared_ptr<const Results> results; // owns what the curves point to
    QString heading;                        // the graph's own title, if it has one
    FigureAxis x;
    FigureAxis y;
    bool againstTime = true;
    bool dots = false;        // at events, in place of curves
    bool logarithmic = false; // then sizes are drawn, and y.range is in powers of ten
    bool isZero = true;       // throughout
    std::vector<Curve> curves;
    std::vector<Stem> stems; // the tallest first
    std::vector<Event> events;
    std::optional<LostDigits> lostDigits; // of the first of the runs that it shows against time

    /// The same graph before a slider was taken hold of, drawn faintly.
    std::shared_ptr<const Figure> previous;

private:
    void chooseRanges(double xNoise);
    void raiseStems(std::vector<Losses::Impact> impacts);
    void fitUnits();

    double m_largest = 0; // of the curves, and of those that are held
};

} // namespace clab
