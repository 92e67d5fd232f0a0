#include "core/mechanics/picture.h"

namespace clab {

Picture::Slot Picture::store(const Expression& value) {
    m_formulas.push_back(value);
    return m_formulas.size() - 1;
}

Picture::Slot Picture::store(const Vector& value) {
    m_formulas.insert(m_formulas.end(), {value.x, value.y, value.z});
    return m_formulas.size() - 3;
}

void Picture::view(View description) {
    m_current = m_views.size();
    m_views.push_back(std::move(description));
}

void Picture::body(const std::string& name, const Vector& at, const Expression& radius, std::vector<std::string> sets) {
    expose(name, at);
    expose(name + ".radius", radius);
    m_views[m_current].bodies.push_back({name, m_named[name], m_named[name + ".radius"], std::move(sets)});
}

void Picture::arrow(Style style, const Vector& at, const Vector& vector, std::vector<std::string> sets) {
    m_views[m_current].arrows.push_back({std::move(style), store(at), store(vector), std::move(sets)});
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
    const Slot first = m_formulas.size();
    m_formulas.insert(m_formulas.end(), inputs.begin(), inputs.end());
    m_loci.push_back(
        {kind, std::make_shared<const Tape>(std::move(tape)), first, inputs.size(), store(body), store(offset)});
}

void Picture::exact(const std::string& channel, const Expression& value, std::string label) {
    m_overlays[channel] = {store(value), std::move(label), true};
}

void Picture::trend(const std::string& channel, const Expression& value, std::string label) {
    m_overlays[channel] = {store(value), std::move(label), false};
}

void Picture::notice(std::string text, const Expression& condition, const Expression& value) {
    m_notices.push_back({std::move(text), false, store(condition), store(value)});
}

void Picture::warning(std::string text, const Expression& condition, const Expression& value) {
    m_notices.push_back({std::move(text), true, store(condition), store(value)});
}

} // namespace clab
