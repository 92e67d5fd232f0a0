#include "app/scene/label_layout.h"

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

constexpr int rounds = 40;
constexpr int roundsWithObstacles = 24; // the last ones only part the labels, which matters most

/// The move that takes a box clear of another with the given half sizes summed, along the line between their centres
/// as measured in those sizes. Unlike the shortest move, it has no jump where one axis takes over from the other.
QPointF escape(QPointF offset, QSizeF reach) {
    const double overlap = std::max(std::abs(offset.x()) / reach.width(), std::abs(offset.y()) / reach.height());
    if (overlap >= 1)
        return {};
    const QPointF away(offset.x() / reach.width() / 2, offset.y() / reach.height() + 1e-3);
    const double length = std::hypot(away.x(), away.y());
    return away / length * (1 - overlap) * reach.height();
}

QPointF nearestPoint(const QLineF& line, QPointF point, QSizeF scale) {
    const auto scaled = [&](QPointF p) { return QPointF(p.x() / scale.width(), p.y() / scale.height()); };
    const QPointF along = scaled(line.p2() - line.p1());
    const double length = QPointF::dotProduct(along, along);
    return line.pointAt(
        length > 0 ? std::clamp(QPointF::dotProduct(scaled(point - line.p1()), along) / length, 0.0, 1.0) : 0);
}

void keepWithin(QRectF& box, const QRectF& bounds) {
    box.moveLeft(std::max(bounds.left(), std::min(box.left(), bounds.right() - box.width())));
    box.moveTop(std::max(bounds.top(), std::min(box.top(), bounds.bottom() - box.height())));
}

} // namespace

QRectF boxBeside(QPointF point, QPointF direction, QSizeF size, double gap) {
    const auto side = [](double component) { return std::clamp(1.5 * component, -1.0, 1.0); };
    QRectF box(QPointF(), size);
    box.moveCenter(point + gap * direction +
                   QPointF(side(direction.x()) * size.width(), side(direction.y()) * size.height()) / 2);
    return box;
}

void spreadOut(std::vector<QRectF>& boxes, const std::vector<Obstacle>& obstacles, const QRectF& bounds) {
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < boxes.size(); ++i) {
            QRectF& box = boxes[i];
            for (std::size_t k = 0; k < obstacles.size() && round < roundsWithObstacles; ++k) {
                const QSizeF reach = box.size() / 2 + QSizeF(obstacles[k].radius, obstacles[k].radius);
                box.translate(escape(box.center() - nearestPoint(obstacles[k].axis, box.center(), reach), reach) / 2);
            }
            for (std::size_t j = 0; j < i; ++j) {
                const QPointF move =
                    escape(box.center() - boxes[j].center(), (box.size() + boxes[j].size()) / 2 + QSizeF(2, 1));
                box.translate(move / 2);
                boxes[j].translate(-move / 2);
            }
        }
        for (QRectF& box : boxes)
            keepWithin(box, bounds);
    }
}

} // namespace clab
