#pragma once

#include "app/style/numbers.h"
#include "core/experiment/channel_formula.h"
#include "core/experiment/columns.h"
#include "core/experiment/results.h"

namespace clab {

struct Curve {
    QString symbol;
    QString label;
    std::string unit;
    Idea idea = Idea::Neutral;
    int pattern = 0; // 0 is solid
    Column column;
    std::size_t xChannel = 0;
    const Recording* recording = nullptr;
    std::span<const double> x;
    std::span<const double> y;
    std::shared_ptr<ChannelFormula> formula; // in place of a channel
    std::shared_ptr<const std::vector<double>> formulaValues;
    std::span<const double> exact; // empty if there is no exact solution
    QString exactLabel;
    double factor = 1;      // to the unit shown
    double noise = 0;       // in the unit shown
    bool showsUnit = false; // where curves differ in it
    NumberFormat format;

    /// In the unit shown, with noise as zero.
    double shown(double value) const { return std::abs(value * factor) <= noise ? 0 : value * factor; }
};

struct FigureAxis {
    QString title;      // with its unit
    QString shortTitle; // by its symbol
    Interval range;
    double factor = 1;
};

/// What a graph shows, apart from how large or on what it is drawn.
struct Figure {
    /// Throws InputError for an unknown channel.
    Figure(std::shared_ptr<const Results> source, const Graph& graph);

    std::shared_ptr<const Results> results; // owns what the curves point to
    FigureAxis x;
    FigureAxis y;
    bool againstTime = true;
    bool dots = false;        // at events, in place of curves
    bool logarithmic = false; // then sizes are drawn, and y.range is in powers of ten
    bool isZero = true;       // throughout
    std::vector<Curve> curves;
    std::vector<Event> events;

    /// The same graph before a slider was taken hold of, drawn faintly.
    std::shared_ptr<const Figure> previous;

private:
    void chooseRanges(double xNoise);
};

} // namespace clab
