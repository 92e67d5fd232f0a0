#pragma once

#include <QLineF>
#include <QPolygonF>

namespace clab {

/// Drops the points that lie within `tolerance` of the line through their neighbours (Douglas and Peucker).
QPolygonF simplified(const QPolygonF& line, double tolerance);

/// The pieces of a line that a dash pattern leaves: lengths drawn and skipped in turn. All of it for no pattern.
/// QPainter draws these many times faster than it strokes one wide antialiased path.
QList<QLineF> segments(const QPolygonF& line, const QList<qreal>& pattern);

} // namespace clab
