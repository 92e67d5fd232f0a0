#include "app/scene/inventory.h"

#include "app/scene/stage.h"
#include "core/mechanics/equations.h"
#include "core/support/units.h"

#include <algorithm>

namespace clab {

void Inventory::setViewpoint(Viewpoint* viewpoint) {
    if (m_viewpoint || viewpoint == nullptr)
        return; // a scene serves one stage
    m_viewpoint = viewpoint;
    connect(viewpoint, &Viewpoint::reframed, this, &Inventory::resize);
    const Picture& picture = viewpoint->stage().lead()->picture();
    for (const Picture::Body& body : picture.views().front().bodies) {
        m_bodies.append(toQt(body.name));
        const auto covers = [&](const Picture::Shape& shape) {
            const auto is = [&](const Expression& part, std::size_t axis) {
                return part.id() == picture.formulas()[body.at + axis].id();
            };
            return shape.kind == Picture::Shape::Kind::Ball && is(shape.at.x, 0) && is(shape.at.y, 1) &&
                   is(shape.at.z, 2);
        };
        if (std::ranges::any_of(picture.shapes(), covers))
            m_covered.append(m_bodies.back());
    }
    for (const Picture::Shape& shape : picture.shapes())
        m_shapes.append(static_cast<int>(shape.kind));
    for (const Picture::Locus& locus : picture.loci())
        m_loci.append(static_cast<int>(locus.kind));
    for (const std::string& axis : picture.views().front().axes)
        m_axes.append(toQt(axis));
    resize();
    emit stocked();
}

void Inventory::resize() {
    const Stage& stage = m_viewpoint->stage();
    const Equations& equations = stage.lead()->recording().equations();
    m_axisUnits.clear();
    m_unitLengths.clear();
    for (int axis = 0; axis < 3; ++axis) {
        const double stretch = stage.stretch().axes().at(axis);
        const int channel = channelAlong(equations, stage.lead()->picture(), axis);
        const Multiple unit = Multiple::fitting(channel < 0 ? "" : equations.channels()[channel].unit,
                                                Interval{low()[axis], high()[axis]}.magnitude() / stretch);
        m_axisUnits.append(unit.size == 1 ? QString() : toQt(unit.text));
        m_unitLengths.append(unit.size * stretch);
    }
    emit resized();
}

} // namespace clab
