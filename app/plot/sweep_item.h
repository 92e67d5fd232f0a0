#pragma once

#include "app/plot/live_figure.h"
#include "app/plot/sweep_painter.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace clab {

/// A sweep on the screen. QML marks the present run over it.
class SweepItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::LiveSweepFigure* figure READ figure WRITE setFigure NOTIFY styleChanged)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY styleChanged)
    Q_PROPERTY(bool strong MEMBER m_strong NOTIFY styleChanged)
    Q_PROPERTY(int fontSize MEMBER m_fontSize NOTIFY styleChanged)
    /// Where the run in the scene lies; far off to the left if it is outside the sweep.
    Q_PROPERTY(QPointF marker READ marker NOTIFY markerChanged)

public:
    explicit SweepItem(QQuickItem* parent = nullptr);

    LiveSweepFigure* figure() const { return m_live; }
    void setFigure(LiveSweepFigure* figure);
    QPointF marker() const;
    /// −1 outside the axes.
    Q_INVOKABLE int runAt(double x, double y) const;

    void paint(QPainter* painter) override;

signals:
    void styleChanged();
    void markerChanged();
    void laidOut();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;

private:
    void layOut();

    QPointer<LiveSweepFigure> m_live;
    bool m_dark = false;
    bool m_strong = false;
    int m_fontSize = 12;
    std::shared_ptr<const SweepFigure> m_figure;
    std::optional<SweepPainter> m_painter;
};

} // namespace clab
