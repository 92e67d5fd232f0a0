#include "app/panels/event_strip.h"

#include "app/plot/event_marks.h"
#include "app/style/typography.h"

#include <QPainter>

namespace clab {

EventStrip::EventStrip(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &EventStrip::changed, this, [this] { update(); });
}

void EventStrip::setPlayback(Playback* playback) {
    if (m_playback)
        m_playback->disconnect(this);
    m_playback = playback;
    if (m_playback)
        connect(playback, &Playback::spanChanged, this, [this] { update(); });
    emit changed();
}

void EventStrip::paint(QPainter* painter) {
    if (!m_playback)
        return;
    constexpr std::size_t mostTriangles = 24;
    const QFont font = sansFont(m_fontSize);
    const std::vector<EventMark> marks =
        placeEventMarks(m_playback->events(), 0, m_playback->end(), m_inset, width() - m_inset, font);
    const double half = marks.size() <= mostTriangles ? 0.33 * m_fontSize : 0.6;
    const double tall = marks.size() <= mostTriangles ? 0.55 * m_fontSize : 0.35 * m_fontSize;
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setFont(font);
    painter->setBrush(m_color);
    for (const EventMark& mark : marks) {
        painter->setPen(Qt::NoPen);
        painter->drawPolygon(
            QPolygonF{{mark.x - 0.4, 0}, {mark.x + 0.4, 0}, {mark.x + half, tall}, {mark.x - half, tall}});
        painter->setPen(m_color);
        painter->drawText(QPointF(mark.labelX, 1.45 * m_fontSize), mark.label);
    }
}

} // namespace clab
