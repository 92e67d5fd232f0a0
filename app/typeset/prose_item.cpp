#include "app/typeset/prose_item.h"

#include "app/style/typography.h"
#include "app/typeset/prose.h"

#include <QPainter>

namespace clab {

ProseItem::ProseItem(QQuickItem* parent) : QQuickPaintedItem(parent), m_font(sansFont(14)) {
    connect(this, &ProseItem::changed, this, &ProseItem::set);
    connect(this, &ProseItem::widthChanged, this, &ProseItem::set);
}

void ProseItem::componentComplete() {
    QQuickPaintedItem::componentComplete();
    set();
}

void ProseItem::set() {
    constexpr int smallestType = 9;
    if (!isComponentComplete() || width() < 1)
        return;
    for (int size = std::max(m_font.pixelSize(), smallestType); size >= smallestType; size -= 1 + size / 16) {
        m_box = stacked(typesetProse(m_text, sansFont(size, m_font.bold()), m_color, width()));
        if (m_box.width <= width() + 1 && m_box.descent <= m_mostHeight)
            break;
    }
    setImplicitHeight(std::ceil(std::min(m_box.descent, m_mostHeight)));
    m_reading = readingOf(m_text);
    update();
    emit wasSet();
}

void ProseItem::paint(QPainter* painter) {
    painter->setRenderHint(QPainter::Antialiasing);
    m_box.paint(*painter);
}

} // namespace clab
