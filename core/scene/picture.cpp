#include "core/scene/picture.h"

#include "core/support/errors.h"
#include "core/support/text.h"

namespace clab {

Slot Picture::slotOf(const Vector& vector) {
    const auto [known, isNew] = m_slots.try_emplace({vector.x.id(), vector.y.id(), vector.z.id()});
    return isNew ? known->second = m_probes.record(vector) : known->second;
}

void Picture::thing(std::string name, const Canvas::Points& points, const Expression& radius) {
    m_view->things.push_back({std::move(name), {}, radius.is(0) ? 0 : m_probes.record(radius)});
    for (const Vector& point : points)
        m_view->things.back().points.push_back(slotOf(point));
}

void Picture::body(View::Body::Form form, const Vector& at, const Expression& radius, std::vector<std::string> sets) {
    const Slot place = m_probes.record(at);
    m_slots[{at.x.id(), at.y.id(), at.z.id()}] = place;
    m_view->bodies.push_back({form, place, m_probes.record(radius), std::move(sets)});
    if (m_view == &m_views.front() && m_view->axes.empty())
        m_probes.yardsticks.push_back(
            {{m_view->bodies.back().at, form == View::Body::Form::UsualPoint ? 3U : 4U}, "m"});
}

void Picture::solid(const Vector& at, const Expression& radius, bool hidesBody) {
    const View::Body solid{View::Body::Form::Solid, slotOf(at), m_probes.record(radius)};
    const auto body = std::ranges::find(m_view->bodies, solid.at, &View::Body::at);
    if (hidesBody && body != m_view->bodies.end())
        *body = solid;
    else
        m_view->solids.push_back({View::Body::Form::Bulk, solid.at, solid.radius});
}

void Picture::arrow(Style style, const Vector& at, const Vector& vector, std::vector<std::string> sets) {
    const Slot slot = m_view->axes.empty() ? slotOf(vector) : m_probes.record(vector);
    if (m_view == &m_views.front() && style.unit == "N")
        m_probes.yardsticks.push_back({{slot, 3}, "N"});
    m_view->arrows.push_back({std::move(style), slotOf(at), slot, std::move(sets)});
}

void Picture::signedArrow(Style style, const Vector& at, const Expression& amount, const Vector& direction,
                          std::vector<std::string> sets) {
    arrow(std::move(style), at, amount * direction, std::move(sets));
    m_view->arrows.back().amount = m_probes.record(amount);
}

void Picture::label(Style style, const Vector& at, const Expression& value) {
    m_view->labels.push_back({std::move(style), slotOf(at), m_probes.record(value)});
}

void Picture::trail(const Vector& at, const TrailPen& pen) {
    m_view->trails.push_back(
        {slotOf(at), pen.paint, pen.thickness, number(pen.fade), number(pen.faintest), pen.atEvents});
}

void Picture::locus(Locus::Kind kind, Tape tape, const Expressions& inputs, const Vector& body,
                    const Expression& offset) {
    m_view->loci.push_back({kind, std::make_shared<const Tape>(std::move(tape)), append(m_probes.recorded, inputs),
                            slotOf(body), m_probes.record(offset)});
}

Instruments::Gauge& Picture::gauge(std::string gripping, std::string slipping, const Expression& needed,
                                   const Expression& available, const Expression& grips) {
    return m_instruments.gauges.emplace_back(
        Instruments::Gauge{std::move(gripping), std::move(slipping), number(needed), number(available),
                           number(1.15 * extentInAllRuns(max(needed, available)).most), number(grips)});
}

std::string Picture::diagramOf(const std::string& body) const {
    std::vector<std::string> bodies;
    for (const Layer& layer : m_layers)
        if (layer.isDiagram)
            bodies.push_back(layer.name.substr(View::freeBodyLayer.size()));
    if (std::ranges::count(bodies, body) == 0)
        throw InputError(bodies.empty() ? Message("this model has no free-body diagram")
                                        : unknownName("body or particle", body, bodies));
    return std::string(View::freeBodyLayer) + body;
}

void Picture::notice(std::string text, const Expression& condition, const Expression& value) {
    m_instruments.notices.push_back({std::move(text), false, m_probes.record(condition), m_probes.record(value)});
}

void Picture::warning(std::string text, const Expression& condition, const Expression& value) {
    notice(std::move(text), condition, value);
    m_instruments.notices.back().warns = true;
}

void Picture::finish(const Expressions& parameters) {
    m_virtualWork = m_probes.record(m_probes.displacement.work);
    m_formulas.finish(parameters, m_probes);
}

} // namespace clab
