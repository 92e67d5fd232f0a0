#include "app/style/image_item.h"

#include <QPainter>

namespace clab {

ImageItem::ImageItem(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &ImageItem::changed, this, &QQuickItem::update);
}

void ImageItem::paint(QPainter* painter) {
    const auto image = m_image.value<QImage>();
    if (image.isNull())
        return;
    QRect place(QPoint(), image.size().scaled(size().toSize() - QSize(2, 2), Qt::KeepAspectRatio));
    place.moveCenter(boundingRect().toRect().center());
    QImage chequer(2, 2, QImage::Format_RGB32);
    chequer.fill(Qt::white);
    chequer.setPixel(0, 0, 0xffe2e2e2);
    chequer.setPixel(1, 1, 0xffe2e2e2);
    painter->fillRect(place.adjusted(-1, -1, 1, 1), Qt::gray);
    painter->fillRect(place, chequer.scaled(16, 16));
    painter->drawImage(place, image.scaled(place.size() * painter->deviceTransform().m11(), Qt::IgnoreAspectRatio,
                                           Qt::SmoothTransformation));
}

} // namespace clab
