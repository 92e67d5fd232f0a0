#pragma once

#include <QImage>
#include <QQuickPaintedItem>

namespace clab {

/// An image as large as it fits, with a rim, and on a chequer where it is see-through.
class ImageItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant image MEMBER m_image NOTIFY changed) // qmllint knows no QImage

public:
    explicit ImageItem(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QVariant m_image;
};

} // namespace clab
