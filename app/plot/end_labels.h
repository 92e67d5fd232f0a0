#pragma once

#include "app/plot/curve_pen.h"

#include <QFont>

#include <optional>
#include <vector>

namespace clab {

/// The name of a curve, beside its end.
struct EndLabel {
    double width() const;
    void paint(QPainter& painter, double x, bool asVectors) const;

    QString symbol;
    QFont font;
    QColor color;
    std::optional<CurvePen> sample; // of its line, before the name
    double value = 0;               // at which the curve ends
    std::optional<double> stop;     // the time, where that is well before the axis ends
    double y = 0;
};

/// Moves those at the same `stop` apart where they would overlap, and keeps them within a range.
void spreadOut(std::vector<EndLabel>& labels, double top, double bottom, double spacing);

} // namespace clab
