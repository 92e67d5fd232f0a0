#pragma once

#include "app/scene/label_layout.h"
#include "app/scene/lens.h"
#include "app/style/palette.h"

#include <QQmlListProperty>
#include <QQuickItem>

namespace clab {

/// One label over the scene, for QML to draw.
class Tag : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Annotations makes these")
    Q_PROPERTY(QString symbol MEMBER symbol NOTIFY restyled)
    Q_PROPERTY(int idea MEMBER idea NOTIFY restyled)
    Q_PROPERTY(QString value MEMBER value NOTIFY moved)
    Q_PROPERTY(QRectF box MEMBER box NOTIFY moved)
    Q_PROPERTY(bool shown MEMBER shown NOTIFY moved)

public:
    using QObject::QObject;

    QString symbol;
    int idea = 0;
    QString value;
    QRectF box;
    bool shown = false;

signals:
    void restyled();
    void moved();
};

/// The arrows and labels that a model declares, drawn flat over the 3D view so that nothing ever hides them.
class Annotations : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::Lens* lens READ lens WRITE setLens NOTIFY styleChanged)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY styleChanged)
    Q_PROPERTY(int fontSize MEMBER m_fontSize NOTIFY styleChanged)
    /// Kept free of labels, for a title.
    Q_PROPERTY(int topInset MEMBER m_topInset NOTIFY styleChanged)
    Q_PROPERTY(bool showsAxes MEMBER m_showsAxes NOTIFY styleChanged)
    Q_PROPERTY(QQmlListProperty<clab::Tag> tags READ tagList NOTIFY tagsChanged)

public:
    explicit Annotations(QQuickItem* parent = nullptr);

    Lens* lens() const { return m_lens; }
    void setLens(Lens* lens);
    const QList<Tag*>& tags() const { return m_tags; }
    QQmlListProperty<Tag> tagList() { return {this, &m_tags}; }

signals:
    void styleChanged();
    void tagsChanged();

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*unused*/) override;

private:
    /// What a tag belongs to, and how it is written.
    struct Entry {
        enum class Kind : std::uint8_t { Arrow, Label, Axis };
        Kind kind = Kind::Arrow;
        std::size_t run = 0;
        std::size_t index = 0;
        Picture::Style style;
        QuantityFormat format;
        QSizeF size;
    };
    struct FlatArrow {
        QLineF line;
        double width = 0;
        Picture::Stroke stroke = Picture::Stroke::Solid;
        QColor color;
    };

    void addEntry(Entry entry, double largest, double noise, double beside = 0);
    void listEntries();
    void layOut();
    std::optional<QRectF> placeArrow(const Entry& entry, const std::vector<PlacedArrow>& arrows, Tag& tag);
    std::optional<QRectF> placeLabel(const Entry& entry, Tag& tag);
    std::optional<QRectF> placeAxis(const Entry& entry);
    static QString valueText(const Entry& entry, double value);

    QPointer<Lens> m_lens;
    bool m_dark = false;
    int m_fontSize = 15;
    int m_topInset = 0;
    bool m_showsAxes = true;
    std::vector<Entry> m_entries;
    QList<Tag*> m_tags; // one for each entry, and perhaps spare ones
    std::vector<FlatArrow> m_arrows;
    std::vector<Obstacle> m_obstacles;
};

} // namespace clab
