#pragma once

#include <QLineF>
#include <QRectF>

#include <vector>

namespace clab {

/// A thick line or, with both ends alike, a disc, which labels should not cover.
struct Obstacle {
    QLineF axis;
    double radius = 0;
};

/// A box of this size that just touches `point`, on the side that `direction` points to.
/// A direction shorter than 1 moves it only part of the way.
QRectF boxBeside(QPointF point, QPointF direction, QSizeF size, double gap);

/// Pushes boxes off each other and off the obstacles, and keeps them within `bounds`. It keeps no history, and small
/// changes of input move boxes little, so a picture depends only on its time and labels do not jitter.
void spreadOut(std::vector<QRectF>& boxes, const std::vector<Obstacle>& obstacles, const QRectF& bounds);

} // namespace clab
