#pragma once

#include "core/assembly/touch_points.h"

namespace clab {

/// The parts of a convex body that can be the first to touch a plane. All is measured from its centre of mass.
class Outline {
public:
    Outline(Assembly& assembly, const Body& body);

    /// Whether it has nothing but vertices, which are then the same for every plane.
    bool isAngular() const { return !m_vertices.empty() && m_rims.empty(); }
    /// In its own axes.
    const std::vector<Vector>& vertices() const { return m_vertices; }
    /// A radius, if it is a sphere, or a circle in the plane of a plane model.
    const std::optional<Expression>& roundness() const { return m_roundness; }

    /// How far each part stands out against a normal.
    std::vector<Expression> depths(const Vector& normal) const;
    /// With a plane whose `height` its centre is above.
    std::vector<TouchPoint> pointsOn(const Vector& normal, const std::vector<Vector>& tangents,
                                     const Expression& height) const;

private:
    void addVertex(const Vector& own);
    void addRim(const Expression& height);
    void addRimPoints(const TouchPoint& centre, std::vector<TouchPoint>& points) const;

    Assembly& m_assembly;
    const Body& m_body;
    std::vector<Vector> m_vertices;
    std::vector<Expression> m_rims; // their places along its axis
    std::optional<Expression> m_roundness;
};

} // namespace clab
