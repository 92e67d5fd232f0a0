#include "app/typeset/equation_item.h"

#include "app/typeset/typesetter.h"

#include <QPainter>

namespace clab {
namespace {

constexpr double padding = 3; // italics lean out of their boxes

} // namespace

EquationItem::EquationItem(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &EquationItem::changed, this, &EquationItem::set);
}

void EquationItem::setLine(EquationLine* line) {
    m_line = line;
    emit changed();
}

void EquationItem::set() {
    m_box = m_line ? typeset(m_line->book(), m_line->line(), Palette::of(m_dark), m_fontSize, m_room) : Box();
    setImplicitSize(std::ceil(m_box.width + 2 * padding), std::ceil(m_box.ascent + m_box.descent + 2 * padding));
    update();
    emit wasSet();
}

void EquationItem::paint(QPainter* painter) {
    const double scale = std::min(1.0, width() / implicitWidth());
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(0, height() / 2);
    painter->scale(scale, scale);
    painter->translate(padding, (m_box.ascent - m_box.descent) / 2);
    m_box.paint(*painter);
}

} // namespace clab
