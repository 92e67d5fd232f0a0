#include "app/scene/mesh.h"

#include "app/scene/conversions.h"
#include "core/support/interval.h"

#include <array>
#include <numbers>

namespace clab {
namespace {

constexpr float halfTurn = std::numbers::pi_v<float>;
constexpr float gentleTurn = 0.8F; // a cosine; a sharper corner is kept

template <typename Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

} // namespace

Mesh::Mesh(const Primitive::Solid& solid, Detail detail) {
    const bool isFine = detail == Detail::Print;
    const int rows = isFine ? 48 : 24;
    const auto bore = static_cast<float>(solid.bore);
    std::vector<QVector2D> profile{{bore, 0}, {1, 0}, {1, 1}, {bore, 1}};
    switch (solid.form) {
    case Primitive::Solid::Form::Box:
        addBox();
        return;
    case Primitive::Solid::Form::Wedge:
        addWedge();
        return;
    case Primitive::Solid::Form::Ball:
        profile.clear();
        for (int i = 0; i <= rows; ++i)
            profile.emplace_back(std::sin(halfTurn * static_cast<float>(i) / static_cast<float>(rows)),
                                 -std::cos(halfTurn * static_cast<float>(i) / static_cast<float>(rows)));
        addLathe(profile, 2 * rows);
        return;
    case Primitive::Solid::Form::Cone:
        profile = {{0, 0}, {1, 0}, {0, 1}};
        break;
    case Primitive::Solid::Form::Cylinder:
        for (int i = rows - 1; i > 0 && isFine; --i)
            profile.insert(profile.begin() + 2, QVector2D(1, static_cast<float>(i) / static_cast<float>(rows)));
        if (bore > 0)
            profile.emplace_back(bore, 0);
    }
    addLathe(profile, isFine ? 2 * rows : solid.marks == Primitive::Marks::None ? 24 : 64); // wheels are large
}

Mesh::Mesh(const Primitive::Lines& lines) {
    for (const Path& path : *lines.paths)
        lines.areDots ? addDots(path) : addRibbon(path);
}

Mesh::Mesh(const Primitive::Sheet& /*unused*/) {
    addLathe({{1, 0}, {0, 0}}, 48);
}

Mesh::Mesh(const Primitive::Surface& surface) : m_indices(surface.mesh->triangles) {
    for (std::size_t i = 0; i < surface.mesh->vertices.size(); ++i)
        m_vertices.push_back({toQt(surface.mesh->vertices[i]), toQt(surface.mesh->normals[i]), {}});
}

void Mesh::addRow(const std::vector<Vertex>& row, bool startsSheet) {
    const auto first = static_cast<quint32>(m_vertices.size());
    const auto count = static_cast<quint32>(row.size());
    m_vertices.insert(m_vertices.end(), row.begin(), row.end());
    for (quint32 i = first; i + 1 < first + count && !startsSheet; ++i)
        m_indices.insert(m_indices.end(), {i - count, i - count + 1, i + 1, i - count, i + 1, i});
}

void Mesh::addLathe(const std::vector<QVector2D>& profile, int sides) {
    const auto addRing = [&](QVector2D point, QVector2D normal, bool starts) {
        std::vector<Vertex> ring;
        for (int i = 0; i <= sides; ++i) {
            const float angle = 2 * halfTurn * static_cast<float>(i % sides) / static_cast<float>(sides);
            const QVector2D out(std::cos(angle), std::sin(angle));
            ring.push_back({{out * point.x(), point.y()}, {out * normal.x(), normal.y()}, {}});
        }
        addRow(ring, starts);
    };
    const auto normalAfter = [&profile](std::size_t i) {
        const QVector2D edge = profile[i + 1] - profile[i];
        return QVector2D(edge.y(), -edge.x()).normalized();
    };
    for (std::size_t i = 0; i < profile.size(); ++i) {
        const QVector2D before = i > 0 ? normalAfter(i - 1) : QVector2D();
        const QVector2D after = i + 1 < profile.size() ? normalAfter(i) : QVector2D();
        const bool smooth = QVector2D::dotProduct(before, after) > gentleTurn;
        if (!before.isNull())
            addRing(profile[i], smooth ? (before + after).normalized() : before, false);
        if (!smooth && !after.isNull())
            addRing(profile[i], after, true);
    }
}

void Mesh::addBox() {
    for (int face = 0; face < 6; ++face) {
        QVector3D normal;
        QVector3D across;
        normal[face / 2] = face % 2 == 0 ? 1 : -1;
        across[(face / 2 + 1) % 3] = 1;
        for (const float side : {-1.0F, 1.0F}) {
            const QVector3D middle = normal + side * QVector3D::crossProduct(normal, across);
            addRow({{(middle - across) / 2, normal, {}}, {(middle + across) / 2, normal, {}}}, side < 0);
        }
    }
}

void Mesh::addWedge() {
    const auto addFace = [this](std::initializer_list<QVector3D> corners) {
        const auto first = static_cast<quint32>(m_vertices.size());
        const QVector3D normal = QVector3D::normal(corners.begin()[0], corners.begin()[1], corners.begin()[2]);
        for (const QVector3D& corner : corners)
            m_vertices.push_back({corner, normal, {}});
        for (quint32 i = first + 2; i < m_vertices.size(); ++i)
            m_indices.insert(m_indices.end(), {first, i - 1, i});
    };
    const std::array<QVector3D, 3> front{{{-0.5F, -0.5F, 0}, {0.5F, -0.5F, 0}, {-0.5F, -0.5F, 1}}};
    const QVector3D depth(0, 1, 0);
    addFace({front[0], front[1], front[2]});
    addFace({front[2] + depth, front[1] + depth, front[0] + depth});
    for (std::size_t i = 0; i < 3; ++i)
        addFace({front.at((i + 1) % 3), front.at(i), front.at(i) + depth, front.at((i + 1) % 3) + depth});
}

void Mesh::addRibbon(const Path& path) {
    const std::vector<Vec3>& points = path.points;
    Vec3 arriving;
    double length = 0;
    const auto addPair = [&](std::size_t i, const Vec3& direction, bool starts) {
        const auto mark = static_cast<float>(path.times.empty() ? length : path.times[i]);
        addRow({{toQt(points[i]), toQt(direction), {-1, mark}}, {toQt(points[i]), toQt(direction), {1, mark}}}, starts);
    };
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3 step = i + 1 < points.size() ? points[i + 1] - points[i] : arriving;
        const Vec3 leaving = step.unit();
        if (leaving == Vec3())
            continue;
        if (arriving.dot(leaving) > gentleTurn) {
            addPair(i, arriving + leaving, false);
        } else {
            if (arriving != Vec3())
                addPair(i, arriving, false);
            addPair(i, leaving, true);
        }
        arriving = leaving;
        length += step.length();
    }
}

/// The line shader knows a dot by its normal: the corner's offset, with z out of range.
void Mesh::addDots(const Path& path) {
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const QVector2D uv(0, static_cast<float>(path.times[i]));
        for (const float up : {-1.0F, 1.0F})
            addRow({{toQt(path.points[i]), {-1, up, 9}, uv}, {toQt(path.points[i]), {1, up, 9}, uv}}, up < 0);
    }
}

TriangleMesh Mesh::triangles() const {
    TriangleMesh mesh{.triangles = m_indices};
    for (const Vertex& vertex : m_vertices) {
        mesh.vertices.push_back({vertex.position.x(), vertex.position.y(), vertex.position.z()});
        mesh.normals.push_back({vertex.normal.x(), vertex.normal.y(), vertex.normal.z()});
    }
    return mesh;
}

void Mesh::upload(QQuick3DGeometry& geometry) const {
    if (m_indices.empty()) {
        // Qt Quick 3D warns of a geometry without triangles.
        Mesh nothing;
        nothing.addRow({{}, {}}, true);
        nothing.addRow({{}, {}}, false);
        nothing.upload(geometry);
        return;
    }
    std::array<Interval, 3> box;
    for (const Vertex& vertex : m_vertices)
        for (int axis = 0; axis < 3; ++axis)
            box[axis].include(vertex.position[axis]);
    const auto corner = [&box](double Interval::*end) {
        return QVector3D(static_cast<float>(box[0].*end), static_cast<float>(box[1].*end),
                         static_cast<float>(box[2].*end));
    };

    using Attribute = QQuick3DGeometry::Attribute;
    geometry.clear();
    geometry.setPrimitiveType(QQuick3DGeometry::PrimitiveType::Triangles);
    geometry.setStride(sizeof(Vertex));
    geometry.addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    geometry.addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    geometry.addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, uv), Attribute::F32Type);
    geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
    geometry.setVertexData(bytesOf(m_vertices));
    geometry.setIndexData(bytesOf(m_indices));
    geometry.setBounds(corner(&Interval::low), corner(&Interval::high));
    geometry.update();
}

} // namespace clab
