#pragma once

#include "app/style/palette.h"
#include "core/scene/geometry.h"
#include "core/scene/paint.h"

#include <QLineF>
#include <QRectF>
#include <QVector3D>

namespace clab {

inline QVector3D toQt(const Vec3& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

inline QPointF toQt(const Vec2& v) {
    return {v.x, v.y};
}

inline QLineF toQt(const Segment& line) {
    return {toQt(line.from), toQt(line.to)};
}

inline QRectF toQt(const Rect& box) {
    return {box.left, box.top, box.width, box.height};
}

QColor colorOf(const Paint& paint, const Palette& palette);

} // namespace clab
