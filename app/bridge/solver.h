#pragma once

#include "app/bridge/worker.h"
#include "core/experiment/results.h"

#include <QObject>

#include <atomic>

namespace clab {

/// Computes results off the window's thread. The newest request wins, and a slow one is delivered in growing parts.
class Solver : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Solver() override;

    void request(Results::Request request, std::shared_ptr<const Results> earlier);
    /// Drops what is being computed, too.
    void cancel();
    bool busy() const { return m_delivered != m_newest; }

signals:
    void finished(const std::shared_ptr<const clab::Results>& results);
    void failed(const QString& message);
    void progressed(double share);

private:
    void compute(quint64 ticket, const Results::Request& request, std::shared_ptr<const Results> earlier);
    void deliver(quint64 ticket, bool isLast, const std::function<void()>& announce);

    std::atomic<quint64> m_newest = 0;
    std::atomic<quint64> m_cancelled = 0; // this ticket and all before it
    quint64 m_delivered = 0;
    Worker m_worker; // last, so that it stops before what its jobs use is gone
};

} // namespace clab
