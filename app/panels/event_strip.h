#pragma once

#include "app/panels/playback.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace clab {

/// The marks and names of events, under the timeline.
class EventStrip : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::Playback* playback READ playback WRITE setPlayback NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    Q_PROPERTY(int fontSize MEMBER m_fontSize NOTIFY changed)
    Q_PROPERTY(double inset MEMBER m_inset NOTIFY changed)

public:
    explicit EventStrip(QQuickItem* parent = nullptr);

    Playback* playback() const { return m_playback; }
    void setPlayback(Playback* playback);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<Playback> m_playback;
    QColor m_color;
    int m_fontSize = 12;
    double m_inset = 0;
};

} // namespace clab
