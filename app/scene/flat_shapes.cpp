#include "app/scene/flat_shapes.h"

#include "app/scene/conversions.h"

#include <numbers>

namespace clab {
namespace {

/// Clockwise on the screen, from the angle `from`.
void addBend(std::vector<QPointF>& corners, QPointF centre, double radius, double from, double angle) {
    const int pieces = radius > 0 ? static_cast<int>(std::ceil(angle * std::sqrt(radius))) : 0;
    for (int i = 0; i <= pieces; ++i) {
        const double at = from + angle * i / std::max(pieces, 1);
        if (const QPointF corner = centre + radius * QPointF(std::cos(at), std::sin(at));
            corners.empty() || (corner != corners.back() && corner != corners.front()))
            corners.push_back(corner);
    }
}

} // namespace

void FlatShapes::add(const Overlay& overlay, const Palette& palette) {
    const auto color = [&palette](const Paint& paint) { return colorOf(paint, palette); };
    for (const Overlay::Patch& patch : overlay.patches)
        addBox(toQt(patch.box), patch.rounding, color(patch.paint));
    for (const Overlay::Line& line : overlay.lines)
        addLine(toQt(line.line), line.width, color(line.paint));
    for (const Overlay::Arrow& arrow : overlay.arrows)
        addArrow(toQt(arrow.line), arrow.width, arrow.stroke, color(arrow.paint), color({Material::Background, 0.85}));
    for (const Overlay::Label& label : overlay.labels)
        if (label.leader)
            addLine(toQt(*label.leader), std::max(1.0, label.size / 15), color(label.paint));
}

void FlatShapes::addArrow(const QLineF& line, double width, Stroke stroke, const QColor& color, const QColor& halo) {
    const double length = line.length();
    if (!(length > 1) || length > 1e5)
        return;
    if (stroke == Stroke::Part || stroke == Stroke::Unit)
        width *= stroke == Stroke::Part ? 0.6 : 0.35;
    const QPointF along = (line.p2() - line.p1()) / length;
    const QPointF across(-along.y(), along.x());
    const double head = std::min(2.2 * width + 6, 0.8 * length);
    const double halfWidth = std::min(width / 2, 0.25 * head);
    const auto at = [&](double distance, double side) { return line.p1() + distance * along + side * across; };

    std::vector<std::vector<QPointF>> pieces{
        {at(length - head, -0.42 * head), at(length, 0), at(length - head, 0.42 * head)}};
    const double shaft = length - head + std::min(1.0, head / 4);
    const double dash = stroke == Stroke::Inertial ? 1.8 * width : shaft;
    for (int i = 0; i * 1.5 * dash < shaft; ++i) {
        const double end = shaft - i * 1.5 * dash;
        const double start = std::max(end - dash, 0.0);
        pieces.push_back({at(start, -halfWidth), at(end, -halfWidth), at(end, halfWidth), at(start, halfWidth)});
    }
    for (const auto& piece : pieces)
        addConvex(piece, 1, halo);
    for (const auto& piece : pieces)
        addConvex(piece, 0, color);
}

void FlatShapes::addLine(const QLineF& line, double width, const QColor& color) {
    constexpr double pi = std::numbers::pi;
    if (!(line.length() < 1e5))
        return;
    const double heading = std::atan2(line.dy(), line.dx());
    std::vector<QPointF> corners;
    addBend(corners, line.p2(), width / 2, heading - pi / 2, pi);
    addBend(corners, line.p1(), width / 2, heading + pi / 2, pi);
    addConvex(corners, 0, color);
}

void FlatShapes::addBox(const QRectF& box, double rounding, const QColor& color) {
    constexpr double quarter = std::numbers::pi / 2;
    if (!(box.width() >= 0.5 && box.height() >= 0.5))
        return;
    rounding = std::min({rounding, box.width() / 2, box.height() / 2});
    const QRectF inner = box.adjusted(rounding, rounding, -rounding, -rounding);
    std::vector<QPointF> corners;
    double from = 0;
    for (const QPointF centre : {inner.bottomRight(), inner.bottomLeft(), inner.topLeft(), inner.topRight()})
        addBend(corners, centre, rounding, std::exchange(from, from + quarter), quarter);
    addConvex(corners, 0, color);
}

} // namespace clab
