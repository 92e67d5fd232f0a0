#include "app/bridge/worker.h"

#include <utility>

namespace clab {

Worker::Worker() {
    connect(this, &Worker::posted, this, &Worker::deliver, Qt::QueuedConnection);
}

Worker::~Worker() {
    {
        const std::lock_guard lock(m_mutex);
        m_closing = true;
    }
    m_wakeUp.notify_one();
    if (m_thread.joinable())
        m_thread.join();
}

void Worker::start(Job job) {
    const std::lock_guard lock(m_mutex);
    m_next = std::move(job);
    if (m_next && !m_thread.joinable())
        m_thread = std::thread(&Worker::work, this);
    m_wakeUp.notify_one();
}

void Worker::work() {
    while (true) {
        std::unique_lock lock(m_mutex);
        m_wakeUp.wait(lock, [this] { return m_closing || m_next; });
        if (m_closing)
            return;
        const Job job = std::exchange(m_next, {});
        lock.unlock();
        job();
    }
}

void Worker::post(Job reply) {
    {
        const std::lock_guard lock(m_mutex);
        m_replies.push_back(std::move(reply));
    }
    emit posted();
}

void Worker::deliver() {
    std::unique_lock lock(m_mutex);
    const std::vector<Job> replies = std::exchange(m_replies, {});
    lock.unlock();
    for (const Job& reply : replies)
        reply();
}

} // namespace clab
