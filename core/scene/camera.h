#pragma once

#include "core/scene/geometry.h"

namespace clab {

/// Where a camera stands, in degrees: round from the front, and up from the horizontal.
struct Bearing {
    double azimuth = 0;
    double elevation = 0;

    bool operator==(const Bearing&) const = default;
};

struct CameraAxes {
    explicit CameraAxes(const Bearing& bearing = {});

    Vec3 right, up, forward;
};

/// A perspective camera with its picture.
struct Camera {
    /// Vertical, in degrees. Through the second, a flat figure shows no perspective.
    static constexpr double usualField = 24, narrowField = 0.5;

    /// In pixels.
    double focalLength() const;
    Vec3 position() const { return target - axes.forward * distance; }
    /// Not a number behind the camera.
    double pixelsPerMetreAt(const Vec3& point) const;
    Vec2 project(const Vec3& point) const;
    Circle project(const Sphere& s) const { return {project(s.centre), s.radius * pixelsPerMetreAt(s.centre)}; }

    Vec3 target; // the point that it orbits
    double distance = 1;
    CameraAxes axes{Bearing()};
    Vec2 size{1, 1};
    double fieldOfView = usualField;
};

} // namespace clab
