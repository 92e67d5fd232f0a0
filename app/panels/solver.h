#pragma once

#include "app/panels/job.h"
#include "core/experiment/results.h"

namespace clab {

/// Computes results off the window's thread. The newest request wins, and a slow one is delivered in growing parts.
class Solver : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void request(const Results::Request& request, const std::shared_ptr<const Results>& earlier, bool inDrag);
    void cancel() { m_job.cancel(); }
    bool busy() const { return m_job.pending(); }

signals:
    void finished(const std::shared_ptr<const clab::Results>& results);
    void failed(const QString& message);
    void progressed(double share);

private:
    /// What was too slow to come in one piece, and will be so again after a small change.
    struct SlowRequest {
        std::pair<std::string, double> subject; // the name of its model, and its end
        double share = 1;                       // that came in time
    };

    Job::Reply compute(Job::Promise& promise, const Results::Request& request, std::shared_ptr<const Results> earlier,
                       bool inDrag);

    bool m_isSlow = false;
    SlowRequest m_lastSlow, m_lastSlowInDrag; // the worker's
    Job m_job;
};

} // namespace clab
