#include "app/plot/curve_pen.h"

#include "app/plot/polyline.h"

#include <QPainter>

namespace clab {

QList<qreal> CurvePen::patternNumbered(int number) {
    static const QList<QList<qreal>> patterns{{}, {0.1, 1.9}, {4, 2, 0.1, 2}, {4, 2, 0.1, 2, 0.1, 2}, {3.2, 2.4}};
    return patterns[number % patterns.size()];
}

void CurvePen::stroke(QPainter& painter, const QList<QPolygonF>& lines, bool asVectors) const {
    QPen pen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (asVectors && !pattern.isEmpty())
        pen.setDashPattern(pattern);
    painter.setPen(pen);
    QList<qreal> lengths = pattern;
    for (qreal& length : lengths)
        length *= width;
    for (const QPolygonF& line : lines) {
        if (asVectors)
            painter.drawPolyline(line);
        else
            painter.drawLines(segments(line, lengths));
    }
}

} // namespace clab
