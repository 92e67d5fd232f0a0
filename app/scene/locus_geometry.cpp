#include "app/scene/locus_geometry.h"

#include "app/scene/mesh.h"
#include "app/scene/stage.h"
#include "core/mechanics/equations.h"

namespace clab {

LocusGeometry::LocusGeometry() {
    connect(this, &LocusGeometry::changed, this, &LocusGeometry::refresh);
    Mesh().upload(*this);
}

void LocusGeometry::setViewpoint(Viewpoint* viewpoint) {
    if (m_viewpoint)
        m_viewpoint->disconnect(this);
    m_viewpoint = viewpoint;
    if (m_viewpoint)
        connect(viewpoint, &Viewpoint::changed, this, &LocusGeometry::refresh);
    emit changed();
}

void LocusGeometry::refresh() {
    if (!m_viewpoint || m_run < 0 || m_locus < 0)
        return;
    const Stage& stage = m_viewpoint->stage();
    const Recording& recording = stage.results().recordings()[m_run];
    const Picture::Locus& locus = stage.results().presentation(m_run).picture.loci()[m_locus];
    const LocusShape::Ball& action = m_viewpoint->framing().action;
    const std::vector<double> parameters = recording.recipe().parametersAt(stage.time());
    const SlotValues now = stage.slotValues(m_run);

    std::vector<double> causes = parameters;
    causes.insert(causes.end(),
                  {action.centre[0], action.centre[1], action.centre[2], action.radius, stage.results().from()});
    for (std::size_t i = 0; i < locus.inputCount; ++i)
        causes.push_back(now(locus.inputs + i));
    if (std::exchange(m_builtFrom, causes) == causes)
        return;

    // One that stands still is found from the start, so that it looks the same however the clock got here.
    LocusShape shape(
        locus, parameters, locus.inputCount > 0 ? now : [&recording](Slot slot) { return recording.slot(slot)[0]; },
        stage.stretch().axes());
    Mesh mesh;
    if (locus.kind == Picture::Locus::Kind::Surface) {
        const LocusShape::Mesh found = shape.mesh(action);
        std::vector<Mesh::Vertex> vertices;
        for (std::size_t i = 0; i < found.vertices.size(); ++i)
            vertices.push_back({toVector(found.vertices[i]), toVector(found.normals[i]), {}});
        mesh.addTriangles(vertices, found.triangles);
        m_centre = toVector(found.patch.centre);
        m_reach = found.patch.radius;
        m_closed = found.closed;
    } else {
        QList<QVector3D> points;
        for (const LocusShape::Point& point : shape.line(action).points)
            points.append(toVector(point));
        mesh.addRibbon(points, QList<float>(points.size()));
    }
    mesh.upload(*this);
    emit built();
}

} // namespace clab
