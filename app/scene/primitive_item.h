#pragma once

#include "app/scene/mesh.h"
#include "app/style/palette.h"
#include "core/scene/primitive.h"

#include <QPointer>
#include <QQuaternion>
#include <QQuick3DGeometry>
#include <QVector4D>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// A primitive for Qt Quick 3D: its shape, its pose and the numbers of its shader.
class PrimitiveItem : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("PaneItem makes these")
    Q_PROPERTY(bool shown MEMBER m_shown NOTIFY moved)
    Q_PROPERTY(QVector3D position MEMBER m_position NOTIFY moved)
    Q_PROPERTY(QQuaternion rotation MEMBER m_rotation NOTIFY moved)
    Q_PROPERTY(QVector3D scale MEMBER m_scale NOTIFY moved)
    /// As vectors, because a shader would get a colour converted to linear light.
    Q_PROPERTY(QVector4D paint MEMBER m_paint NOTIFY restyled)
    Q_PROPERTY(QVector4D secondPaint MEMBER m_secondPaint NOTIFY restyled)
    Q_PROPERTY(bool isShadow MEMBER m_isShadow NOTIFY restyled)
    /// See the shader of each shape.
    Q_PROPERTY(QVector4D style MEMBER m_style NOTIFY restyled)
    Q_PROPERTY(QVector4D extent MEMBER m_extent NOTIFY restyled)

public:
    using QObject::QObject;

    /// `magnification` is the units of the 3D view to a metre.
    void show(const Primitive& primitive, const Palette& palette, double magnification);
    void hide();
    Mesh mesh() const;

signals:
    void reshaped();
    void moved();
    void restyled();

private:
    void restyle(const Primitive& primitive, const Palette& palette);

    std::optional<decltype(Primitive::shape)> m_built;
    double m_longestStep = 0; // of its lines, in time
    bool m_shown = false;
    bool m_isShadow = false;
    QVector3D m_position;
    QVector3D m_scale{1, 1, 1};
    QQuaternion m_rotation;
    QVector4D m_paint, m_secondPaint, m_style, m_extent;
};

/// The triangles of a primitive. Each model needs its own, as Qt Quick 3D cannot hand a geometry on to another.
class PrimitiveGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::PrimitiveItem* source READ source WRITE setSource NOTIFY sourceChanged)

public:
    PrimitiveGeometry() { Mesh().upload(*this); }

    PrimitiveItem* source() const { return m_source; }
    void setSource(PrimitiveItem* source);

signals:
    void sourceChanged();

private:
    QPointer<PrimitiveItem> m_source;
};

} // namespace clab
