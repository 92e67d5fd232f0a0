#include "app/plot/sweep_item.h"

namespace clab {

SweepItem::SweepItem(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &SweepItem::styleChanged, this, &SweepItem::layOut);
}

void SweepItem::setFigure(LiveSweepFigure* figure) {
    if (m_live)
        m_live->disconnect(this);
    m_live = figure;
    if (m_live) {
        connect(figure, &LiveSweepFigure::figureChanged, this, &SweepItem::layOut);
        connect(figure, &LiveSweepFigure::presentChanged, this, &SweepItem::markerChanged);
    }
    emit styleChanged();
}

void SweepItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickPaintedItem::geometryChange(now, before);
    if (now.size() != before.size())
        layOut();
}

void SweepItem::layOut() {
    m_painter.reset();
    m_figure = m_live ? m_live->figure() : nullptr;
    if (m_figure)
        m_painter.emplace(*m_figure, size(),
                          FigureStyle{.palette = &Palette::of(m_dark, m_strong),
                                      .fontSize = m_fontSize,
                                      .lineWidth = m_fontSize / 5.0});
    update();
    emit markerChanged();
    emit laidOut();
}

QPointF SweepItem::marker() const {
    const bool known = m_painter && m_live && m_live->present().size() == m_figure->axes.size();
    const QPointF place = known ? m_painter->positionOf(m_live->present()) : QPointF();
    return known && m_painter->runAt(place) ? place : QPointF(-1e4, 0);
}

int SweepItem::runAt(double x, double y) const {
    const std::optional<std::size_t> run = m_painter ? m_painter->runAt({x, y}) : std::nullopt;
    return run ? static_cast<int>(*run) : -1;
}

void SweepItem::paint(QPainter* painter) {
    if (m_painter)
        m_painter->paint(*painter);
}

} // namespace clab
