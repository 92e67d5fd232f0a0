#include "app/vector/easel.h"

#include "app/scene/conversions.h"

#include <map>

namespace clab {

Spot Easel::spotOf(const Vec3& point) const {
    return {toQt(camera.project(point)), camera.pixelsPerMetreAt(point)};
}

Vec3 Easel::seen(const Vec3& direction) const {
    return Vec3{direction.dot(camera.axes.right), direction.dot(camera.axes.up), -direction.dot(camera.axes.forward)}
        .unit();
}

void Easel::fill(const QPainterPath& shape, const QBrush& brush, const QPen& rim) const {
    if (!box().intersects(shape.boundingRect()))
        return;
    QPainterPath frame;
    frame.addRect(box());
    const QPainterPath shown = box().contains(shape.boundingRect()) ? shape : shape.intersected(frame);
    painter.setPen(rim);
    painter.setBrush(brush);
    if (!shown.isEmpty())
        painter.drawPath(shown);
}

QPainterPath outlineOf(const std::vector<Facet>& facets, int face) {
    constexpr double grain = 128; // corners to a pixel that are told apart
    using Corner = std::pair<qint64, qint64>;
    std::multimap<Corner, Corner> edges;
    for (const Facet& facet : facets) {
        if (facet.face != face)
            continue;
        std::array<Corner, 3> corners;
        std::ranges::transform(facet.corners, corners.begin(), [](const Spot& spot) {
            return Corner{qRound64(grain * spot.at.x()), qRound64(grain * spot.at.y())};
        });
        const QPointF a = facet.corners[1].at - facet.corners[0].at;
        const QPointF b = facet.corners[2].at - facet.corners[0].at;
        if (a.x() * b.y() < a.y() * b.x())
            std::swap(corners[1], corners[2]);
        for (std::size_t i = 0; i < 3; ++i) {
            const Corner from = corners.at(i);
            const Corner to = corners.at((i + 1) % 3);
            const auto [first, last] = edges.equal_range(to);
            if (const auto back = std::find_if(first, last, [&from](const auto& edge) { return edge.second == from; });
                back != last)
                edges.erase(back);
            else if (from != to)
                edges.emplace(from, to);
        }
    }
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    while (!edges.empty()) {
        QPolygonF loop;
        for (auto edge = edges.begin(); edge != edges.end();) {
            const Corner next = edge->second;
            loop.append(QPointF(static_cast<double>(next.first), static_cast<double>(next.second)) / grain);
            edges.erase(edge);
            edge = edges.find(next);
        }
        if (loop.size() < 3)
            continue;
        outline.addPolygon(loop);
        outline.closeSubpath();
    }
    return outline;
}

} // namespace clab
