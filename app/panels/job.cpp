#include "app/panels/job.h"

#include "app/panels/error_text.h"

#include <QtConcurrentRun>

namespace clab {

Job::Job() {
    m_pool.setMaxThreadCount(1);
    QObject::connect(&m_watcher, &QFutureWatcherBase::resultReadyAt,
                     [this](int index) { m_watcher.resultAt(index)(); });
}

void Job::start(Work work, Failure failed) {
    cancel();
    m_pending = true;
    m_watcher.setFuture(
        QtConcurrent::run(&m_pool, [this, work = std::move(work), failed = std::move(failed)](Promise& promise) {
            Reply reply;
            try {
                reply = work(promise);
            } catch (const std::exception& error) {
                reply = [failed, text = errorText(error)] { failed(text); };
            }
            promise.addResult(Reply([this, reply] {
                m_pending = false;
                m_watcher.setFuture({}); // which holds the replies
                skip();
                reply();
            }));
        }));
}

void Job::follow(Work work, Failure failed) {
    m_waiting.emplace(std::move(work), std::move(failed));
    if (!m_pending)
        skip();
}

bool Job::skip() {
    auto next = std::exchange(m_waiting, std::nullopt);
    if (next)
        start(std::move(next->first), std::move(next->second));
    return next.has_value();
}

void Job::cancel() {
    m_waiting.reset();
    m_pending = false;
    m_watcher.cancel();
}

std::function<void(double)> Job::observer(const Promise& promise) {
    return [&promise](double) {
        if (promise.isCanceled())
            throw QException();
    };
}

} // namespace clab
