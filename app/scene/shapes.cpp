#include "app/scene/shapes.h"

#include "app/scene/mesh.h"

#include <numbers>

namespace clab {

LatheGeometry::LatheGeometry() {
    connect(this, &LatheGeometry::changed, this, &LatheGeometry::build);
    build();
}

void LatheGeometry::build() {
    Mesh mesh;
    const auto addRing = [&](QPointF point, QVector2D normal, bool starts) {
        std::vector<Mesh::Vertex> ring;
        for (int i = 0; i <= m_sides; ++i) {
            const double angle = 2 * std::numbers::pi * i / m_sides;
            const QVector2D out(static_cast<float>(std::cos(angle)), static_cast<float>(std::sin(angle)));
            ring.push_back({{out * static_cast<float>(point.x()), static_cast<float>(point.y())},
                            {out * normal.x(), normal.y()},
                            {}});
        }
        mesh.addRow(ring, starts);
    };
    const auto normalAfter = [this](qsizetype i) {
        const QPointF edge = m_profile[i + 1] - m_profile[i];
        return QVector2D(QPointF(edge.y(), -edge.x())).normalized();
    };
    for (qsizetype i = 0; i < m_profile.size() && m_profile.size() > 1; ++i) {
        const QVector2D before = i > 0 ? normalAfter(i - 1) : QVector2D();
        const QVector2D after = i + 1 < m_profile.size() ? normalAfter(i) : QVector2D();
        const bool smooth = QVector2D::dotProduct(before, after) > 0.8F;
        if (!before.isNull())
            addRing(m_profile[i], smooth ? (before + after).normalized() : before, false);
        if (!smooth && !after.isNull())
            addRing(m_profile[i], after, true);
    }
    mesh.upload(*this);
}

LineGeometry::LineGeometry() {
    connect(this, &LineGeometry::changed, this, &LineGeometry::build);
    build();
}

void LineGeometry::build() {
    Mesh mesh;
    const qsizetype each = m_pairs ? 2 : m_points.size();
    for (qsizetype first = 0; first + 1 < m_points.size(); first += each) {
        const QList<QVector3D> line = m_points.mid(first, each);
        QList<float> lengths{0};
        for (qsizetype i = 1; i < line.size(); ++i)
            lengths.append(lengths.back() + line[i].distanceToPoint(line[i - 1]));
        mesh.addRibbon(line, lengths);
    }
    mesh.upload(*this);
}

WallGeometry::WallGeometry() {
    connect(this, &WallGeometry::changed, this, &WallGeometry::build);
    build();
}

void WallGeometry::build() {
    Mesh mesh;
    const qsizetype last = m_outline.size() - 1;
    const bool closed = last > 1 && m_outline.front() == m_outline.back();
    for (const float height : {0.0F, 1.0F}) {
        std::vector<Mesh::Vertex> row;
        for (qsizetype i = 0; i <= last; ++i) {
            const QVector3D before = m_outline[i > 0 ? i - 1 : (closed ? last - 1 : 0)];
            const QVector3D after = m_outline[i < last ? i + 1 : (closed ? 1 : last)];
            const QVector3D along = directionOf(m_outline[i] - before) + directionOf(after - m_outline[i]);
            row.push_back(
                {{m_outline[i].toVector2D(), height}, QVector3D(along.y(), -along.x(), 0).normalized(), {0, height}});
        }
        mesh.addRow(row, height == 0);
    }
    mesh.upload(*this);
}

} // namespace clab
