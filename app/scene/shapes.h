#pragma once

#include <QPointF>
#include <QQuick3DGeometry>
#include <QVector3D>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// A solid of revolution about z, from points (radius, z) that run from bottom to top. Sharp corners stay sharp.
class LatheGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<QPointF> profile MEMBER m_profile NOTIFY changed)
    Q_PROPERTY(int sides MEMBER m_sides NOTIFY changed)

public:
    LatheGeometry();

signals:
    void changed();

private:
    void build();

    QList<QPointF> m_profile;
    int m_sides = 32;
};

/// A line through points, for the line shader. Its marks are lengths along it.
class LineGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<QVector3D> points MEMBER m_points NOTIFY changed)
    /// Whether the points are pairs of ends, and not one line.
    Q_PROPERTY(bool pairs MEMBER m_pairs NOTIFY changed)

public:
    LineGeometry();

signals:
    void changed();

private:
    void build();

    QList<QVector3D> m_points;
    bool m_pairs = false;
};

/// An upright wall on an outline, from z = 0 to z = 1.
class WallGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<QVector3D> outline MEMBER m_outline NOTIFY changed)

public:
    WallGeometry();

signals:
    void changed();

private:
    void build();

    QList<QVector3D> m_outline;
};

} // namespace clab
