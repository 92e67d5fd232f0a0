#include "app/scene/flat_mesh.h"

#include <algorithm>
#include <numbers>

namespace clab {
namespace {

QPointF outwardNormal(QPointF from, QPointF to) {
    const QPointF edge = to - from;
    return QPointF(edge.y(), -edge.x()) / std::max(std::hypot(edge.x(), edge.y()), 1e-9);
}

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

void FlatMesh::addArrow(const QLineF& line, double width, Stroke stroke, const QColor& color, const QColor& halo) {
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

void FlatMesh::addLine(const QLineF& line, double width, const QColor& color) {
    constexpr double pi = std::numbers::pi;
    if (!(line.length() < 1e5))
        return;
    const double heading = std::atan2(line.dy(), line.dx());
    std::vector<QPointF> corners;
    addBend(corners, line.p2(), width / 2, heading - pi / 2, pi);
    addBend(corners, line.p1(), width / 2, heading + pi / 2, pi);
    addConvex(corners, 0, color);
}

void FlatMesh::addBox(const QRectF& box, double rounding, const QColor& color) {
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

void FlatMesh::addConvex(const std::vector<QPointF>& corners, double grow, const QColor& color) {
    const std::size_t count = corners.size();
    const auto vertex = [&](std::size_t index, bool outer) {
        const QPointF corner = corners[index % count];
        const QPointF before = outwardNormal(corners[(index + count - 1) % count], corner);
        const QPointF after = outwardNormal(corner, corners[(index + 1) % count]);
        const QPointF mitre = (before + after) / std::max(1 + QPointF::dotProduct(before, after), 0.25);
        const QPointF place = corner + mitre * (grow + (outer ? 0.5 : -0.5) * m_feather);
        const QRgb premultiplied = outer ? 0 : qPremultiply(color.rgba());
        m_vertices.push_back({static_cast<float>(place.x()), static_cast<float>(place.y()),
                              static_cast<uchar>(qRed(premultiplied)), static_cast<uchar>(qGreen(premultiplied)),
                              static_cast<uchar>(qBlue(premultiplied)), static_cast<uchar>(qAlpha(premultiplied))});
    };
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0 && i + 1 < count)
            for (const std::size_t corner : {std::size_t(0), i, i + 1})
                vertex(corner, false);
        for (const auto& [corner, outer] :
             {std::pair(i, false), {i, true}, {i + 1, true}, {i, false}, {i + 1, true}, {i + 1, false}})
            vertex(corner, outer);
    }
}

} // namespace clab
