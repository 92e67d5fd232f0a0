#include "core/assembly/outline.h"

#include <algorithm>
#include <numbers>

namespace clab {

Outline::Outline(Assembly& assembly, const Body& body) : m_assembly(assembly), m_body(body) {
    using Kind = Shape::Kind;
    const Shape& shape = body.shape;
    const bool hasRim = shape.isFlatRound() || shape.kind == Kind::Cylinder || shape.kind == Kind::Cone;
    if (shape.isSphere() && shape.radius.is(0)) {
        addVertex({});
    } else if (shape.isSphere() ||
               (hasRim && assembly.plane && assembly.isAlong(body.axes.z, assembly.plane->normal))) {
        m_roundness = shape.radius;
    } else if (shape.kind == Kind::Cylinder) {
        addRim(-shape.length / 2);
        addRim(shape.length / 2);
    } else if (hasRim) {
        addRim(0);
        if (shape.kind == Kind::Cone)
            addVertex({0, 0, shape.length});
    } else if (shape.kind != Kind::Ellipsoid) {
        std::ranges::for_each(shape.vertices(), [this](const Vector& vertex) { addVertex(vertex); });
    }
}

/// Of those that lie behind one another in a plane model, it keeps their middle.
void Outline::addVertex(const Vector& own) {
    const auto same = std::ranges::find_if(m_vertices, [&](const Vector& other) {
        return m_assembly.plane && m_assembly.isAlong(m_body.axes.toSpace(own - other), m_assembly.plane->normal);
    });
    if (same == m_vertices.end())
        m_vertices.push_back(own);
    else
        *same = mapped(own + *same, [](const Expression& sum) { return sum / 2; });
}

/// Seen edge on, it is two vertices.
void Outline::addRim(const Expression& height) {
    if (!m_assembly.plane || !m_assembly.isAcross(m_body.axes.z, m_assembly.plane->normal))
        return m_rims.push_back(height);
    const Vector edge =
        cross(m_assembly.atStart(m_body.axes.toOwn(m_assembly.plane->normal)), {0, 0, m_body.shape.radius});
    for (const double side : {-1, 1})
        addVertex(side * edge + Vector{0, 0, height});
}

std::vector<Expression> Outline::depths(const Vector& normal) const {
    const Vector own = m_body.axes.toOwn(normal);
    const Expression middle = dot(own, m_body.ownCentre);
    std::vector<Expression> all;
    for (const Vector& vertex : m_vertices)
        all.push_back(-dot(normal, m_body.armTo(vertex)));
    // A rim that lies flat has a corner in its depth, which is rounded so that it has a series.
    for (const Expression& height : m_rims)
        all.push_back(middle - height * own.z + m_body.shape.radius * sqrt(square(own.x) + square(own.y) + 1e-20));
    if (const Vector& radii = m_body.shape.size; all.empty())
        all.push_back(middle + m_roundness.value_or(norm({radii.x * own.x, radii.y * own.y, radii.z * own.z})));
    return all;
}

/// A rim touches at its lowest point, or if it lies flat, at eight.
void Outline::addRimPoints(const TouchPoint& centre, std::vector<TouchPoint>& points) const {
    constexpr double flatBelow = 1e-8;
    constexpr int flatPoints = 8;
    System& system = m_assembly.system;
    const Vector& axis = m_body.axes.z;
    const Vector own = m_body.axes.toOwn(centre.normal);
    const Expression squared = square(own.x) + square(own.y);
    const Expression flat = system.firstMode("flat");
    const Expression tilted = system.mode("tilted");
    system.transition({flat, tilted, {4 - squared / (flatBelow * flatBelow)}});
    system.transition({tilted, flat, {squared / (flatBelow * flatBelow) - 1}});

    const Expression& radius = m_body.shape.radius;
    const Expression tilt = sqrt(squared);
    for (const Expression& height : m_rims) {
        const Vector hub = m_body.armTo({0, 0, height});
        const auto add = [&](const Vector& spoke, const Expression& rise, const Expression& during) {
            points.push_back(
                {centre.gap + dot(centre.normal, hub) + rise, centre.normal, hub + spoke, centre.tangents, during});
        };
        add(-radius / tilt * m_body.axes.toSpace(Vector{own.x, own.y, 0}), -radius * tilt, tilted);
        for (int i = 0; i < flatPoints && centre.tangents.size() == 2; ++i) {
            const double angle = 2 * std::numbers::pi * i / flatPoints;
            const Vector spoke =
                radius * across(std::cos(angle) * centre.tangents[0] + std::sin(angle) * centre.tangents[1], axis);
            add(spoke, dot(centre.normal, spoke), flat);
        }
    }
}

std::vector<TouchPoint> Outline::pointsOn(const Vector& normal, const std::vector<Vector>& tangents,
                                          const Expression& height) const {
    std::vector<TouchPoint> points;
    for (const Vector& vertex : m_vertices)
        points.push_back({height + dot(normal, m_body.armTo(vertex)), normal, m_body.armTo(vertex), tangents});
    if (!m_rims.empty())
        addRimPoints({height, normal, {}, tangents}, points);
    if (!points.empty())
        return points;
    const Vector own = m_body.axes.toOwn(normal);
    const Vector& radii = m_body.shape.size;
    const Vector stretched{radii.x * own.x, radii.y * own.y, radii.z * own.z};
    const Vector spoke =
        m_roundness ? *m_roundness * normal
                    : m_body.axes.toSpace(Vector{radii.x * stretched.x, radii.y * stretched.y, radii.z * stretched.z} /
                                          norm(stretched));
    return {{height - depths(normal).front(), normal, m_body.armTo({}) - spoke, tangents}};
}

} // namespace clab
