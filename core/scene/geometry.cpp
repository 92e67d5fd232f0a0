#include "core/scene/geometry.h"

namespace clab {
namespace {

Rect boundsOf(const Segment& s) {
    return Rect::around(s.middle(), {std::abs(s.to.x - s.from.x), std::abs(s.to.y - s.from.y)});
}

} // namespace

Rotation Rotation::towards(const Vec3& direction) {
    const Vec3 d = direction.unit();
    const double size = std::hypot(1 + d.z, d.x, d.y);
    return size > 1e-6 ? Rotation{(1 + d.z) / size, {-d.y / size, d.x / size, 0}} : Rotation{0, {1, 0, 0}};
}

double Segment::distanceTo(const Vec2& point) const {
    const Vec2 along = to - from;
    const double share = along.dot(along) > 0 ? std::clamp((point - from).dot(along) / along.dot(along), 0.0, 1.0) : 0;
    return (from + along * share - point).length();
}

bool Segment::crosses(const Segment& other) const {
    const auto parts = [](const Segment& line, const Segment& ends) {
        const Vec2 normal{line.from.y - line.to.y, line.to.x - line.from.x};
        return normal.dot(ends.from - line.from) * normal.dot(ends.to - line.from) < 0;
    };
    return parts(*this, other) && parts(other, *this);
}

double Rect::distanceTo(const Segment& segment) const {
    // They cross unless x, y or the segment's normal is a separating axis.
    const Vec2 normal{segment.from.y - segment.to.y, segment.to.x - segment.from.x};
    if (overlaps(boundsOf(segment)) &&
        2 * std::abs(normal.dot(centre() - segment.from)) <= std::abs(normal.x) * width + std::abs(normal.y) * height)
        return 0;
    return std::min({distanceTo(segment.from), distanceTo(segment.to), segment.distanceTo({left, top}),
                     segment.distanceTo({right(), top}), segment.distanceTo({left, bottom()}),
                     segment.distanceTo({right(), bottom()})});
}

bool Rect::isWithin(double reach, const Segment& segment) const {
    return grown(reach + 1e-9).overlaps(boundsOf(segment)) && distanceTo(segment) <= reach;
}

} // namespace clab
