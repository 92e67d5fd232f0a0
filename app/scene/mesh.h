#pragma once

#include <QQuick3DGeometry>
#include <QVector2D>
#include <QVector3D>

namespace clab {

/// QVector3D::normalized() gives zero for what a small apparatus calls a step.
QVector3D directionOf(QVector3D vector);

/// Collects triangles for a QQuick3DGeometry.
class Mesh {
public:
    struct Vertex {
        QVector3D position;
        QVector3D normal; // for a ribbon, the direction of its line
        QVector2D uv;     // for a ribbon: the side, −1 or 1, and a length or a time
    };

    /// Adds a row of vertices. Unless it starts a new sheet, quadrilaterals join it to the row before.
    void addRow(const std::vector<Vertex>& row, bool startsSheet);

    /// A line that the line shader widens towards the camera, with a number for each point.
    void addRibbon(const QList<QVector3D>& points, const QList<float>& marks);

    void upload(QQuick3DGeometry& geometry) const;
    /// Adds vertices with triangles of their own.
    void addTriangles(const std::vector<Vertex>& vertices, const std::vector<quint32>& corners);

private:
    std::vector<Vertex> m_vertices;
    std::vector<quint32> m_indices;
};

} // namespace clab
