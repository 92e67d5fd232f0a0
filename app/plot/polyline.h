#pragma once

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

namespace clab {

/// Drops the points that lie within `tolerance` of the line through their neighbours (Douglas and Peucker).
QPolygonF simplified(const QPolygonF& line, double tolerance);

/// The stretches between the points that are not numbers.
QList<QPolygonF> unbroken(const QPolygonF& line);

/// The stretches of a line that lie in a box (Liang and Barsky). Before version 6.7, Qt's SVG has no clipping.
QList<QPolygonF> clipped(const QPolygonF& line, const QRectF& box);

/// The pieces of a line that a dash pattern leaves: lengths drawn and skipped in turn. All of it for no pattern.
/// QPainter draws these many times faster than it strokes one wide antialiased path.
QList<QLineF> segments(const QPolygonF& line, const QList<qreal>& pattern);

} // namespace clab
