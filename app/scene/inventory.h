#pragma once

#include "app/scene/viewpoint.h"

#include <QPointer>

namespace clab {

/// What the scene of a typed model holds, and how large it all is.
class Inventory : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::Viewpoint* viewpoint READ viewpoint WRITE setViewpoint NOTIFY stocked)
    Q_PROPERTY(QStringList bodies MEMBER m_bodies NOTIFY stocked)
    /// The bodies that a ball is drawn in place of.
    Q_PROPERTY(QStringList covered MEMBER m_covered NOTIFY stocked)
    /// The kind of each, as Picture::Shape and Picture::Locus number them.
    Q_PROPERTY(QList<int> shapes MEMBER m_shapes NOTIFY stocked)
    Q_PROPERTY(QList<int> loci MEMBER m_loci NOTIFY stocked)
    /// Their names in configuration space; none in real space.
    Q_PROPERTY(QStringList axes MEMBER m_axes NOTIFY stocked)
    /// The unit of their ticks, where that is a multiple, and the length that is drawn for one.
    Q_PROPERTY(QStringList axisUnits MEMBER m_axisUnits NOTIFY resized)
    Q_PROPERTY(QList<double> unitLengths MEMBER m_unitLengths NOTIFY resized)
    Q_PROPERTY(double usualRadius READ usualRadius NOTIFY resized)
    Q_PROPERTY(QVector3D low READ low NOTIFY resized)
    Q_PROPERTY(QVector3D high READ high NOTIFY resized)

public:
    using QObject::QObject;

    Viewpoint* viewpoint() const { return m_viewpoint; }
    void setViewpoint(Viewpoint* viewpoint);
    double usualRadius() const { return m_viewpoint ? m_viewpoint->framing().usualRadius : 1; }
    QVector3D low() const { return m_viewpoint ? m_viewpoint->framing().low : QVector3D(); }
    QVector3D high() const { return m_viewpoint ? m_viewpoint->framing().high : QVector3D(1, 1, 1); }

signals:
    void stocked();
    void resized();

private:
    void resize();

    QPointer<Viewpoint> m_viewpoint;
    QStringList m_bodies;
    QStringList m_covered;
    QList<int> m_shapes;
    QList<int> m_loci;
    QStringList m_axes;
    QStringList m_axisUnits;
    QList<double> m_unitLengths{1, 1, 1};
};

} // namespace clab
