#pragma once

#include "app/scene/run_view.h"

#include <QPointer>
#include <QQuick3DGeometry>

namespace clab {

/// The whole path of a point that the model exposes, marked with times. It is built once for each result, and the
/// line shader shows it up to the present.
class TrailGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::RunView* run READ run WRITE setRun NOTIFY changed)
    Q_PROPERTY(QString point MEMBER m_point NOTIFY changed)
    /// Dots where the point was at each event, in place of the path.
    Q_PROPERTY(bool eventsOnly MEMBER m_eventsOnly NOTIFY changed)

public:
    TrailGeometry();

    RunView* run() const { return m_run; }
    void setRun(RunView* run);

signals:
    void changed();

private:
    void build();

    QPointer<RunView> m_run;
    QString m_point;
    bool m_eventsOnly = false;
};

} // namespace clab
