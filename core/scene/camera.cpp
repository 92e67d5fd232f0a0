#include "core/scene/camera.h"

#include "core/expression/operation.h"

#include <numbers>

namespace clab {
namespace {

constexpr double degree = std::numbers::pi / 180;

} // namespace

CameraAxes::CameraAxes(const Bearing& bearing) {
    const double azimuth = bearing.azimuth * degree;
    const double elevation = bearing.elevation * degree;
    right = {std::cos(azimuth), std::sin(azimuth), 0};
    forward = {-std::sin(azimuth) * std::cos(elevation), std::cos(azimuth) * std::cos(elevation), -std::sin(elevation)};
    up = right.cross(forward);
}

double Camera::focalLength() const {
    const double heightPerDepth = 2 * std::tan(fieldOfView / 2 * degree);
    return std::max(size.y, 1.0) / heightPerDepth;
}

double Camera::pixelsPerMetreAt(const Vec3& point) const {
    const double depth = distance + (point - target).dot(axes.forward);
    return depth > 0.02 * distance ? focalLength() / depth : noValue;
}

Vec2 Camera::project(const Vec3& point) const {
    const Vec3 relative = point - target;
    return size * 0.5 + Vec2{relative.dot(axes.right), -relative.dot(axes.up)} * pixelsPerMetreAt(point);
}

} // namespace clab
