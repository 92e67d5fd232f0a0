#pragma once

#include "app/scene/framing.h"

#include <QObject>
#include <QPointF>
#include <QtQml/qqmlregistration.h>

namespace clab {

class Stage;

/// Where one view of the scene is seen from, whatever its size. Windows and exports share it.
class Viewpoint : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Stage makes these")
    Q_PROPERTY(QString title READ title CONSTANT)
    Q_PROPERTY(bool fixed READ fixed CONSTANT)
    Q_PROPERTY(QVector3D shift READ shift NOTIFY changed)

public:
    Viewpoint(std::size_t index, Stage* stage);

    Stage& stage() const { return *m_stage; }
    std::size_t index() const { return m_index; }
    QString title() const;
    bool fixed() const;

    const Framing& framing() const { return m_framing; }
    void reframe(bool holding);
    /// How far the camera has followed the motion.
    QVector3D shift() const;

    /// The bearing that the frame is fitted for, and the one that the user has turned to.
    const Picture::Bearing& fitted() const { return m_fitted; }
    const Picture::Bearing& bearing() const { return m_bearing; }
    double zoom() const { return m_zoom; }
    /// In heights of the unzoomed view.
    QVector3D offset() const { return m_offset; }

    Q_INVOKABLE void orbit(double azimuth, double elevation);
    /// Drags the scene by shares of the view's height, right and down.
    Q_INVOKABLE void pan(double right, double down);
    Q_INVOKABLE void zoomBy(double factor);
    Q_INVOKABLE void lookFrom(double azimuth, double elevation);
    Q_INVOKABLE void reset();
    void restore(const ViewSetup& setup);
    void saveTo(ViewSetup& setup) const;

signals:
    /// The frame or the bearing that it is fitted for.
    void reframed();
    /// Anything that is seen, time included.
    void changed();

private:
    std::string setupName() const;

    Stage* m_stage;
    std::size_t m_index;
    Framing m_framing;
    Picture::Bearing m_fitted;
    Picture::Bearing m_bearing;
    double m_zoom = 1;
    QVector3D m_offset;
};

/// The directions of a camera in the scene, where z is up.
struct CameraAxes {
    explicit CameraAxes(const Picture::Bearing& bearing);

    QVector3D right;
    QVector3D up;
    QVector3D forward;
};

} // namespace clab
