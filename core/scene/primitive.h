#pragma once

#include "core/scene/geometry.h"
#include "core/scene/paint.h"

#include <memory>
#include <vector>

namespace clab {

/// A line through points.
struct Path {
    std::vector<Vec3> points;
    std::vector<double> times; // for a trail: at each point, in seconds of playing at the usual pace

    bool operator==(const Path&) const = default;
};

struct TriangleMesh {
    std::vector<Vec3> vertices;
    std::vector<Vec3> normals;
    std::vector<std::uint32_t> triangles; // three vertices each
};

/// One thing in space. Its shape is scaled, then turned, then moved.
struct Primitive {
    /// How a solid is painted in two colours, so that its spin shows.
    enum class Marks : std::uint8_t { None, QuartersAboutZ, Eighths };

    struct Solid {
        /// A ball has radius 1, and a box sides of 1. The others run from z = 0 to z = 1: with radius 1, or as the
        /// half of a box that is high at −x.
        enum class Form : std::uint8_t { Ball, Box, Cylinder, Cone, Wedge };

        Form form = Form::Ball;
        double bore = 0; // the radius of the hole through a cylinder
        Marks marks = Marks::None;
        Paint markPaint;
        double relief = 1; // how much the light shows

        bool operator==(const Solid&) const = default;
    };

    struct Lines {
        std::shared_ptr<const std::vector<Path>> paths;
        double thickness = 1.5; // in pixels of a view that is 600 high
        double dash = 0;        // the length of a dash and its gap
        bool areDots = false;   // one at each point, in place of the line
        /// A trail is drawn up to the time `head`, and weakens to `faintest` over the time `fade` before that.
        double head = 1e30, fade = 1, faintest = 1;

        bool operator==(const Lines&) const = default;
    };

    /// A flat disk of radius 1 in the plane z = 0, with a grid: a floor, a turntable or a shadow.
    struct Sheet {
        Paint gridPaint;
        double spacing = 1;
        double solidShare = 1; // beyond this radius it fades

        bool operator==(const Sheet&) const = default;
    };

    /// A see-through surface.
    struct Surface {
        std::shared_ptr<const TriangleMesh> mesh;
        double spacing = 0;          // of the contour lines that show its form; 0 for plain glass
        std::optional<Sphere> patch; // an endless one fades towards the rim of this

        bool operator==(const Surface&) const = default;
    };

    std::variant<Solid, Lines, Sheet, Surface> shape = Solid();
    Paint paint;
    Vec3 position;
    Rotation rotation;
    Vec3 scale{1, 1, 1};
    bool shown = true; // a hidden one keeps its place in the list, so that a renderer can keep what it has built
};

} // namespace clab
