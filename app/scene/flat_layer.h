#pragma once

#include "app/style/palette.h"
#include "core/scene/scene.h"

#include <QPointer>
#include <QQmlListProperty>
#include <QQuickItem>

namespace clab {

/// One label, for QML to draw.
class Tag : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("FlatLayer makes these")
    Q_PROPERTY(QString symbol MEMBER m_symbol NOTIFY restyled)
    Q_PROPERTY(QColor color MEMBER m_color NOTIFY restyled)
    Q_PROPERTY(int size MEMBER m_size NOTIFY restyled)
    Q_PROPERTY(bool bold MEMBER m_bold NOTIFY restyled)
    Q_PROPERTY(bool italic MEMBER m_italic NOTIFY restyled)
    Q_PROPERTY(bool backed MEMBER m_backed NOTIFY restyled)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY moved)
    /// Empty while the tag is spare.
    Q_PROPERTY(QRectF box MEMBER m_box NOTIFY moved)

public:
    using QObject::QObject;

    void show(const Overlay::Label& label, const Palette& palette);

signals:
    void restyled();
    void moved();

private:
    QString m_symbol, m_text;
    QColor m_color;
    QRectF m_box;
    int m_size = 14;
    bool m_bold = false, m_italic = false, m_backed = false;
};

/// An overlay in the colours of a theme.
class FlatLayer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SceneItem and PaneItem make these")
    Q_PROPERTY(QQmlListProperty<clab::Tag> tags READ tags NOTIFY tagsChanged)

public:
    using QObject::QObject;

    void show(const Overlay& overlay, const Palette& palette);
    const Overlay& overlay() const { return m_overlay; }
    const Palette& palette() const { return *m_palette; }
    QQmlListProperty<Tag> tags() { return {this, &m_tags}; }

signals:
    void changed();
    void tagsChanged();

private:
    Overlay m_overlay;
    const Palette* m_palette = &Palette::of(false);
    QList<Tag*> m_tags; // only grows, as QML makes all its items again when it changes
};

/// Draws all of a flat layer but its texts.
class FlatItem : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::FlatLayer* source READ source WRITE setSource NOTIFY sourceChanged)

public:
    explicit FlatItem(QQuickItem* parent = nullptr) : QQuickItem(parent) { setFlag(ItemHasContents); }

    FlatLayer* source() const { return m_source; }
    void setSource(FlatLayer* source);

signals:
    void sourceChanged();

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) override;

private:
    QPointer<FlatLayer> m_source;
};

} // namespace clab
