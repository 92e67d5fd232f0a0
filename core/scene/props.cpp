#include "core/scene/props.h"

#include "core/support/rounding.h"

#include <numbers>

namespace clab {

Canvas::Points arc(const Expression& radius, const Expression& from, const Expression& to, int pieces) {
    Canvas::Points points;
    for (int i = 0; i <= pieces; ++i) {
        const Expression angle = from + static_cast<double>(i) / pieces * (to - from);
        points.push_back({radius * cos(angle), radius * sin(angle), 0});
    }
    return points;
}

Canvas::Points circle(const Expression& radius) {
    return arc(radius, 0, 2 * std::numbers::pi, 90);
}

Expression roundStep(const Expression& size) {
    return Expression::call(
        "step", [](double least, double /*unused*/) { return roundStep(least); }, size, 0);
}

void drawBeam(Picture& picture, const Expression& length) {
    const Canvas canvas = picture.apparatus().scaled(length);
    picture.keepClear(length * Vector{-0.31, 0.14, 0}, length * Vector{0.31, 0.14, 0});
    canvas.block({0, 0.14, 0.012}, {0.62, 0.07, 0.075});
    canvas.rod({0, 0.12, 0}, {0, -0.03, 0}, 0.022, {{Material::DarkMetal}});
}

void drawAxes(const Canvas& canvas, double length, const Pen& pen) {
    for (const Vector& axis : {Vector{1, 0, 0}, Vector{0, 1, 0}}) {
        canvas.line({Vector{}, (length - 0.1) * axis}, pen);
        canvas.cone((length - 0.12) * axis, length * axis, 0.04, {pen.paint});
    }
}

} // namespace clab
