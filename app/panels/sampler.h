#pragma once

#include "app/panels/job.h"
#include "core/experiment/playhead.h"

namespace clab {

/// Reads results at the playhead, which takes some steps of the integrator. The newest request wins.
class Sampler : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void request(const std::shared_ptr<const Results>& results, double time);
    void cancel();
    bool busy() const { return m_job.pending(); }

signals:
    void sampled(const std::shared_ptr<const clab::Results>& results, const clab::Instant& instant);
    void failed(const QString& message);

private:
    std::pair<std::shared_ptr<const Results>, double> m_newest;
    std::optional<Playhead> m_playhead; // only the worker touches it
    Job m_job;                          // last, so that it stops before the playhead is gone
};

} // namespace clab
