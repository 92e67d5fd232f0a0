#include "app/style/icon_item.h"

#include <QFile>
#include <QPainter>
#include <QSvgRenderer>

namespace clab {

IconItem::IconItem(QQuickItem* parent) : QQuickPaintedItem(parent) {
    setImplicitSize(20, 20);
    connect(this, &IconItem::changed, this, [this] { update(); });
}

void IconItem::paint(QPainter* painter) {
    if (m_name.isEmpty())
        return;
    QFile file(":/assets/icons/" + m_name + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        qWarning("There is no icon '%s'", qPrintable(m_name));
        return;
    }
    QSvgRenderer(file.readAll().replace("currentColor", m_color.name().toLatin1())).render(painter, boundingRect());
}

} // namespace clab
