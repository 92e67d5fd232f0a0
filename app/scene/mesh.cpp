#include "app/scene/mesh.h"

#include "app/style/numbers.h"

#include <array>

namespace clab {
namespace {

template <typename Item>
QByteArray bytesOf(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), static_cast<qsizetype>(items.size() * sizeof(Item))};
}

} // namespace

QVector3D directionOf(QVector3D vector) {
    const float length = vector.length();
    return length > 0 ? vector / length : QVector3D();
}

void Mesh::addRow(const std::vector<Vertex>& row, bool startsSheet) {
    const auto first = static_cast<quint32>(m_vertices.size());
    const auto count = static_cast<quint32>(row.size());
    m_vertices.insert(m_vertices.end(), row.begin(), row.end());
    for (quint32 i = first; i + 1 < first + count && !startsSheet; ++i)
        m_indices.insert(m_indices.end(), {i - count, i - count + 1, i + 1, i - count, i + 1, i});
}

void Mesh::addTriangles(const std::vector<Vertex>& vertices, const std::vector<quint32>& corners) {
    for (const quint32 corner : corners)
        m_indices.push_back(static_cast<quint32>(m_vertices.size()) + corner);
    m_vertices.insert(m_vertices.end(), vertices.begin(), vertices.end());
}

void Mesh::addRibbon(const QList<QVector3D>& points, const QList<float>& marks) {
    constexpr float gentleTurn = 0.8F; // a cosine; at a sharper corner the ribbon is cut
    QVector3D arriving;
    const auto addPair = [&](qsizetype i, QVector3D direction, bool starts) {
        addRow({{points[i], direction, {-1, marks[i]}}, {points[i], direction, {1, marks[i]}}}, starts);
    };
    for (qsizetype i = 0; i < points.size(); ++i) {
        const bool isLast = i + 1 == points.size();
        const QVector3D leaving = isLast ? arriving : directionOf(points[i + 1] - points[i]);
        if (leaving.isNull())
            continue;
        if (QVector3D::dotProduct(arriving, leaving) > gentleTurn) {
            addPair(i, arriving + leaving, false);
        } else {
            if (!arriving.isNull())
                addPair(i, arriving, false);
            addPair(i, leaving, true);
        }
        arriving = leaving;
    }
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
