#include "core/scene/picture.h"

namespace clab {

/// The slots of a body that is there, or else new ones.
Slot Picture::placeOf(const Vector& at) {
    for (const View::Body& body : m_view->bodies)
        if (const Vector known = m_probes.vectorAt(body.at);
            known.x.id() == at.x.id() && known.y.id() == at.y.id() && known.z.id() == at.z.id())
            return body.at;
    return m_probes.record(at);
}

void Picture::body(View::Body::Form form, const Vector& at, const Expression& radius, std::vector<std::string> sets) {
    m_view->bodies.push_back({form, m_probes.record(at), m_probes.record(radius), std::move(sets)});
    if (m_view == &m_views.front() && m_view->axes.empty())
        m_probes.yardsticks.push_back(
            {{m_view->bodies.back().at, form == View::Body::Form::UsualPoint ? 3U : 4U}, "m"});
}

void Picture::solid(const Vector& at, const Expression& radius, bool hidesBody) {
    const View::Body solid{View::Body::Form::Solid, placeOf(at), m_probes.record(radius)};
    const auto body = std::ranges::find(m_view->bodies, solid.at, &View::Body::at);
    if (hidesBody && body != m_view->bodies.end())
        *body = solid;
    else
        m_view->solids.push_back({View::Body::Form::Bulk, solid.at, solid.radius});
}

void Picture::arrow(Style style, const Vector& at, const Vector& vector, std::vector<std::string> sets) {
    const Slot slot = m_probes.record(vector);
    if (m_view == &m_views.front() && style.unit == "N")
        m_probes.yardsticks.push_back({{slot, 3}, "N"});
    m_view->arrows.push_back({std::move(style), placeOf(at), slot, std::move(sets)});
}

void Picture::signedArrow(Style style, const Vector& at, const Expression& amount, const Vector& direction,
                          std::vector<std::string> sets) {
    arrow(std::move(style), at, amount * direction, std::move(sets));
    m_view->arrows.back().amount = m_probes.record(amount);
}

void Picture::label(Style style, const Vector& at, const Expression& value) {
    m_view->labels.push_back({std::move(style), placeOf(at), m_probes.record(value)});
}

void Picture::trail(const Vector& at, const TrailPen& pen) {
    m_view->trails.push_back(
        {placeOf(at), pen.paint, pen.thickness, number(pen.fade), number(pen.faintest), pen.atEvents});
}

void Picture::locus(Locus::Kind kind, Tape tape, const Expressions& inputs, const Vector& body,
                    const Expression& offset) {
    m_view->loci.push_back({kind, std::make_shared<const Tape>(std::move(tape)), append(m_probes.recorded, inputs),
                            placeOf(body), m_probes.record(offset)});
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
