#pragma once

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace clab {

/// A thread that does one job at a time, and a way back to the thread that owns it. It hands things over under its own
/// locks, which the thread sanitizer can see.
class Worker : public QObject {
    Q_OBJECT

public:
    using Job = std::function<void()>;

    Worker();
    /// Waits for the job at work, and drops the rest.
    ~Worker() override;

    /// Takes the place of a job that has not begun. An empty one just removes that.
    void start(Job job);
    /// From a job: has something done on the owner's thread.
    void post(Job reply);

signals:
    void posted();

private:
    void work();
    void deliver();

    std::mutex m_mutex;
    std::condition_variable m_wakeUp;
    Job m_next;
    std::vector<Job> m_replies;
    bool m_closing = false;
    std::thread m_thread;
};

} // namespace clab
