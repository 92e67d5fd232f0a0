#pragma once

#include <QColor>
#include <QPolygonF>

class QPainter;
namespace clab {

/// How a curve is stroked.
struct CurvePen {
    /// Dashes and gaps in turn, in line widths; 0 is solid. Short dashes are kept for exact solutions.
    static QList<qreal> patternNumbered(int number);
    static QList<qreal> exactPattern() { return {3, 5}; }

    void stroke(QPainter& painter, const QList<QPolygonF>& lines, bool asVectors) const;

    QColor color;
    double width = 1;
    QList<qreal> pattern;
};

} // namespace clab
