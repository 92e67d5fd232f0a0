#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace clab {

/// A point or a step in space, in metres. z is up.
struct Vec3 {
    double x = 0, y = 0, z = 0;

    double& operator[](std::size_t axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    double operator[](std::size_t axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    Vec3 operator+(const Vec3& b) const { return {x + b.x, y + b.y, z + b.z}; }
    Vec3 operator-(const Vec3& b) const { return {x - b.x, y - b.y, z - b.z}; }
    Vec3 operator*(double factor) const { return {x * factor, y * factor, z * factor}; }
    double dot(const Vec3& b) const { return x * b.x + y * b.y + z * b.z; }
    Vec3 cross(const Vec3& b) const { return {y * b.z - z * b.y, z * b.x - x * b.z, x * b.y - y * b.x}; }
    double length() const { return std::sqrt(dot(*this)); }
    /// Zero for zero.
    Vec3 unit() const { return length() > 0 ? *this * (1 / length()) : Vec3(); }
    bool isDefined() const { return std::isfinite(x + y + z); }
    bool operator==(const Vec3&) const = default;
};

/// A unit quaternion.
struct Rotation {
    /// The shortest one that takes +z to a direction.
    static Rotation towards(const Vec3& direction);

    Rotation operator*(const Rotation& b) const {
        return {w * b.w - axis.dot(b.axis), b.axis * w + axis * b.w + axis.cross(b.axis)};
    }
    Vec3 operator*(const Vec3& v) const { return v + axis.cross(axis.cross(v) + v * w) * 2; }
    bool operator==(const Rotation&) const = default;

    double w = 1;
    Vec3 axis;
};

struct Sphere {
    Vec3 centre;
    double radius = 0;

    bool operator==(const Sphere&) const = default;
};

/// A point or a step in a picture, in pixels. y is down.
struct Vec2 {
    double x = 0, y = 0;

    Vec2 operator+(const Vec2& b) const { return {x + b.x, y + b.y}; }
    Vec2 operator-(const Vec2& b) const { return {x - b.x, y - b.y}; }
    Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    double dot(const Vec2& b) const { return x * b.x + y * b.y; }
    double length() const { return std::sqrt(dot(*this)); }
    bool isDefined() const { return std::isfinite(x + y); }
    bool operator==(const Vec2&) const = default;
};

struct Circle {
    Vec2 centre;
    double radius = 0;
};

struct Segment {
    Vec2 from, to;

    double length() const { return (to - from).length(); }
    Vec2 middle() const { return (from + to) * 0.5; }
    double distanceTo(const Vec2& point) const;
    /// Touching at an end is no crossing.
    bool crosses(const Segment& other) const;
};

struct Rect {
    static Rect around(const Vec2& centre, const Vec2& size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    double right() const { return left + width; }
    double bottom() const { return top + height; }
    Vec2 size() const { return {width, height}; }
    Vec2 centre() const { return {left + width / 2, top + height / 2}; }
    Rect grown(double by) const { return {left - by, top - by, width + 2 * by, height + 2 * by}; }
    bool contains(const Vec2& p) const { return p.x >= left && p.x <= right() && p.y >= top && p.y <= bottom(); }
    bool overlaps(const Rect& b) const {
        return left < b.right() && b.left < right() && top < b.bottom() && b.top < bottom();
    }
    Vec2 nearestTo(const Vec2& p) const { return {std::clamp(p.x, left, right()), std::clamp(p.y, top, bottom())}; }
    double distanceTo(const Vec2& point) const { return (nearestTo(point) - point).length(); }
    double distanceTo(const Segment& segment) const;
    /// Whether that distance is at most `reach`; quicker where it is not.
    bool isWithin(double reach, const Segment& segment) const;
    bool operator==(const Rect&) const = default;

    double left = 0, top = 0, width = 0, height = 0;
};

} // namespace clab
