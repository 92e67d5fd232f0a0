#pragma once

#include "app/panels/job.h"
#include "app/plot/figure.h"
#include "core/analysis/motion_search.h"

#include <QtQml/qqmlregistration.h>

namespace clab {

/// The maximum, minimum, mean and period of a graph's first curve. They are found on the motion, in the background.
class GraphMeasures : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A graph's panel makes this")
    Q_PROPERTY(bool active READ active NOTIFY changed)
    Q_PROPERTY(bool pending READ pending NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// With fewer digits, for a narrow place.
    Q_PROPERTY(QString shortText READ shortText NOTIFY changed)
    /// Why values are missing, or nothing.
    Q_PROPERTY(QString reasons READ reasons NOTIFY changed)

public:
    using QObject::QObject;

    /// An empty stretch ends the measuring. Otherwise the old values stay until the new ones are found.
    void measure(const std::shared_ptr<const Figure>& figure, const Interval& stretch);

    bool active() const { return pending() || m_figure != nullptr; }
    bool pending() const { return m_job.pending(); }
    QString text() const { return textWith(6); }
    QString shortText() const { return textWith(4); }
    QString reasons() const;

signals:
    void changed();

private:
    struct Findings {
        Finding max;
        Finding min;
        Finding mean;
        Finding period;
    };

    void receive(const std::shared_ptr<const Figure>& figure, const Findings& found);
    QString textWith(int digits) const;

    std::shared_ptr<const Figure> m_figure; // that the findings are of
    Findings m_found;
    Job m_job;
};

} // namespace clab
