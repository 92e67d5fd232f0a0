#pragma once

#include "app/typeset/box.h"

#include <QQuickPaintedItem>

namespace clab {

/// A text with mathematics in it; see typesetProse(). Its type shrinks until it fits its width and `mostHeight`.
class ProseItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY changed)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY changed)
    Q_PROPERTY(double mostHeight MEMBER m_mostHeight NOTIFY changed)
    Q_PROPERTY(QString reading MEMBER m_reading NOTIFY wasSet)

public:
    explicit ProseItem(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void changed();
    void wasSet();

protected:
    void componentComplete() override;

private:
    void set();

    QString m_text, m_reading;
    QFont m_font;
    QColor m_color;
    double m_mostHeight = 2000;
    Box m_box;
};

} // namespace clab
