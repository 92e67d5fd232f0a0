#pragma once

#include "core/scene/primitive.h"

#include <QQuick3DGeometry>
#include <QVector2D>
#include <QVector3D>

namespace clab {

/// The triangles of a shape, for a QQuick3DGeometry.
class Mesh {
public:
    /// For print it is smooth at any size, and a rod is cut into lengths that can be hidden one by one.
    enum class Detail : std::uint8_t { Screen, Print };

    Mesh() = default;
    explicit Mesh(const Primitive::Solid& solid, Detail detail = Detail::Screen);
    /// Ribbons and squares that the line shader widens towards the camera.
    explicit Mesh(const Primitive::Lines& lines);
    explicit Mesh(const Primitive::Sheet& sheet);
    explicit Mesh(const Primitive::Surface& surface);

    TriangleMesh triangles() const;
    void upload(QQuick3DGeometry& geometry) const;

private:
    struct Vertex {
        QVector3D position;
        QVector3D normal; // for a ribbon, the direction of its line
        QVector2D uv;     // for a ribbon: the side, −1 or 1, and a length or a time
    };

    /// Unless it starts a new sheet, quadrilaterals join the row to the one before.
    void addRow(const std::vector<Vertex>& row, bool startsSheet);
    /// A solid of revolution about z, from points (radius, z) that run from bottom to top. Sharp corners stay sharp.
    void addLathe(const std::vector<QVector2D>& profile, int sides);
    void addBox();
    void addWedge();
    void addRibbon(const Path& path);
    void addDots(const Path& path);

    std::vector<Vertex> m_vertices;
    std::vector<quint32> m_indices;
};

} // namespace clab
