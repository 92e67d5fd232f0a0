#pragma once

#include "app/scene/run_view.h"
#include "app/scene/viewpoint.h"

#include <QPointer>
#include <QQuick3DGeometry>

namespace clab {

/// A wire or a surface of a typed model, as it stands now. It is built again only when it has moved.
class LocusGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::Viewpoint* viewpoint READ viewpoint WRITE setViewpoint NOTIFY changed)
    Q_PROPERTY(int run MEMBER m_run NOTIFY changed)
    Q_PROPERTY(int locus MEMBER m_locus NOTIFY changed)
    /// The ball in which a surface is drawn, and whether all of it lies within.
    Q_PROPERTY(QVector3D centre MEMBER m_centre NOTIFY built)
    Q_PROPERTY(double reach MEMBER m_reach NOTIFY built)
    Q_PROPERTY(bool closed MEMBER m_closed NOTIFY built)

public:
    LocusGeometry();

    Viewpoint* viewpoint() const { return m_viewpoint; }
    void setViewpoint(Viewpoint* viewpoint);

signals:
    void changed();
    void built();

private:
    void refresh();

    QPointer<Viewpoint> m_viewpoint;
    int m_run = -1;
    int m_locus = -1;
    std::vector<double> m_builtFrom;
    QVector3D m_centre;
    double m_reach = 1;
    bool m_closed = false;
};

} // namespace clab
