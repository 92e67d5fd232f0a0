#pragma once

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <functional>
#include <optional>

namespace clab {

/// Work on a thread of Qt's, of which only the newest counts.
class Job {
public:
    /// What is then done on the owner's thread, unless the work has been cancelled.
    using Reply = std::function<void()>;
    using Promise = QPromise<Reply>;
    /// Returns its last reply, and may add earlier ones to the promise.
    using Work = std::function<Reply(Promise&)>;
    /// Hears on the owner's thread why the work has thrown.
    using Failure = std::function<void(const QString&)>;

    Job();
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    /// Cancels the work at hand.
    void start(Work work, Failure failed);
    /// Lets the work at hand finish and be heard, and takes the place of any that waits.
    void follow(Work work, Failure failed);
    /// Starts the work that waits. False if there is none.
    bool skip();
    void cancel();
    bool pending() const { return m_pending; }

    /// For a run. It throws once the work is cancelled.
    static std::function<void(double)> observer(const Promise& promise);

private:
    bool m_pending = false;
    std::optional<std::pair<Work, Failure>> m_waiting;
    QFutureWatcher<Reply> m_watcher;
    QThreadPool m_pool; // its own, so that no long job holds up a short one
};

} // namespace clab
