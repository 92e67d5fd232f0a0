#pragma once

#include "app/style/numbers.h"

#include <vector>

namespace clab {

struct Tick {
    double value = 0;
    QString text;
};

/// At most about `most` round ticks within a range.
std::vector<Tick> ticksFor(const Interval& range, double most);

/// The same for a range of powers of ten.
std::vector<Tick> logarithmicTicksFor(const Interval& powers, double most);

/// A range to draw data in: with a margin, with zero where that is near, and never so tight that noise shows.
Interval rangeAround(Interval data, double noise);

/// An axis of a graph. Its range is in SI units or degrees at any scale; only its texts take a fitting multiple.
struct FigureAxis {
    /// With the unit.
    QString title() const { return withUnit(name); }
    QString shortTitle() const { return withUnit(symbol); }
    QString withUnit(const QString& text) const;
    std::vector<Tick> ticks(double most) const;
    /// Chooses the multiple for values of that size in the range's own terms.
    void fitUnit(double largest);

    QString name;
    QString symbol;
    QString unit; // of the range
    Interval range;
    double factor = 1; // from SI units to those of the range
    DisplayUnit shown; // from those of the range to the texts
};

} // namespace clab
