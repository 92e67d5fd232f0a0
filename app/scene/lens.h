#pragma once

#include "app/scene/viewpoint.h"

#include <QPointer>
#include <QQuaternion>
#include <QSizeF>

namespace clab {

/// The camera of a viewpoint, for a viewport of some size. It is also what projects arrows and labels.
class Lens : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::Viewpoint* viewpoint READ viewpoint WRITE setViewpoint NOTIFY setupChanged)
    Q_PROPERTY(QSizeF size MEMBER m_size NOTIFY setupChanged)
    Q_PROPERTY(QSizeF margin MEMBER m_margin NOTIFY setupChanged)
    Q_PROPERTY(double fieldOfView READ fieldOfView CONSTANT)
    Q_PROPERTY(QVector3D position READ position NOTIFY changed)
    Q_PROPERTY(QQuaternion rotation READ rotation NOTIFY changed)
    Q_PROPERTY(double distance READ distance NOTIFY changed)
    Q_PROPERTY(double magnification READ magnification NOTIFY changed)
    Q_PROPERTY(double pixelsPerMetre READ pixelsPerMetre NOTIFY changed)

public:
    explicit Lens(QObject* parent = nullptr);

    Viewpoint* viewpoint() const { return m_viewpoint; }
    void setViewpoint(Viewpoint* viewpoint);

    const QSizeF& size() const { return m_size; }
    /// Vertical, in degrees. The line shader assumes it too.
    static double fieldOfView() { return 24; }
    QVector3D position() const { return m_position; }
    QQuaternion rotation() const { return QQuaternion::fromAxes(m_axes.right, m_axes.up, -m_axes.forward); }
    const CameraAxes& axes() const { return m_axes; }
    /// To the point that the camera orbits.
    double distance() const { return m_distance; }
    /// Units of the 3D view to a metre. Qt Quick 3D takes small numbers for zero, so all is drawn at about one size.
    double magnification() const;
    /// At that distance.
    double pixelsPerMetre() const { return focalLength() / m_distance; }
    double pixelsPerMetreAt(QVector3D point) const;

    /// Not a number for a point behind the camera.
    Q_INVOKABLE QPointF project(QVector3D point) const;

signals:
    void setupChanged();
    void reframed();
    void changed();

private:
    double focalLength() const;
    void fit();
    void place();

    QPointer<Viewpoint> m_viewpoint;
    QSizeF m_size{1, 1};
    QSizeF m_margin{0, 0}; // kept free for labels, in pixels
    QVector3D m_fittedTarget;
    double m_fittedDistance = 1;
    CameraAxes m_axes{{}};
    QVector3D m_position;
    double m_distance = 1;
};

} // namespace clab
