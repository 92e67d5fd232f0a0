#pragma once

#include "app/bridge/worker.h"

#include <atomic>
#include <string>

namespace clab {

/// Work in the background of which only the newest counts: starting again cancels it, and its reply is never heard.
class Errand {
public:
    /// For a run's observer. It throws once the work is no longer wanted.
    using Observer = std::function<void(double)>;
    /// Returns what is then to be done on the owner's thread. It must let the observer's exception pass.
    using Work = std::function<Worker::Job(const Observer&)>;
    /// Hears on the owner's thread why the work has thrown.
    using Failure = std::function<void(const std::string&)>;

    Errand() = default;
    Errand(const Errand&) = delete;
    Errand& operator=(const Errand&) = delete;
    ~Errand() { cancel(); }

    void start(Work work, Failure failed);
    void cancel();
    bool pending() const { return m_pending; }

private:
    std::atomic<quint64> m_newest = 0;
    bool m_pending = false;
    Worker m_worker; // last, so that it stops before what its jobs use is gone
};

} // namespace clab
