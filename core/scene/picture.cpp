#include "core/scene/picture.h"

namespace clab {

void Picture::view(View description) {
    m_current = m_views.size();
    m_views.push_back(std::move(description));
}

void Picture::body(const std::string& name, const Vector& at, const Expression& radius, std::vector<std::string> sets) {
    expose(name, at);
    expose(name + ".radius", radius);
    m_views[m_current].bodies.push_back({name, m_named[name], m_named[name + ".radius"], std::move(sets)});
    if (m_current == 0 && m_views[0].axes.empty())
        m_probes.yardsticks.push_back({{m_named[name], 4}, "m"});
}

void Picture::arrow(Style style, const Vector& at, const Vector& vector, std::vector<std::string> sets) {
    m_views[m_current].arrows.push_back({std::move(style), store(at), store(vector), std::move(sets)});
    const Arrow& added = m_views[m_current].arrows.back();
    if (m_current == 0 && added.style.unit == "N")
        m_probes.yardsticks.push_back({{added.vector, 3}, "N"});
}

void Picture::label(Style style, const Vector& at, const Expression& value) {
    m_views[m_current].labels.push_back({std::move(style), store(at), store(value)});
}

void Picture::shape(const Shape& description) {
    const std::string name = "shape" + std::to_string(m_shapes.size());
    expose(name + ".at", description.at);
    expose(name + ".to", description.to);
    expose(name + ".size", description.size);
    expose(name + ".angle", description.angle);
    m_shapes.push_back(description);
}

void Picture::locus(Locus::Kind kind, Tape tape, const std::vector<Expression>& inputs, const Vector& body,
                    const Expression& offset) {
    const Slot first = append(m_probes.recorded, inputs).first;
    m_loci.push_back(
        {kind, std::make_shared<const Tape>(std::move(tape)), first, inputs.size(), store(body), store(offset)});
}

void Picture::notice(std::string text, const Expression& condition, const Expression& value) {
    m_notices.push_back({std::move(text), false, store(condition), store(value)});
}

void Picture::warning(std::string text, const Expression& condition, const Expression& value) {
    m_notices.push_back({std::move(text), true, store(condition), store(value)});
}

} // namespace clab
