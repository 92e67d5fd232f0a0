#include "app/scene/flat_mesh.h"

#include <algorithm>

namespace clab {
namespace {

QPointF outwardNormal(QPointF from, QPointF to) {
    const QPointF edge = to - from;
    return QPointF(edge.y(), -edge.x()) / std::max(std::hypot(edge.x(), edge.y()), 1e-9);
}

} // namespace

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
