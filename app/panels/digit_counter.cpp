#include "app/panels/digit_counter.h"

#include <QCoreApplication>

namespace clab {

void DigitCounter::follow(const std::shared_ptr<const Results>& results, bool settled) {
    if (!results || results == m_counted.lock())
        return;
    m_lost.reset();
    m_job.cancel();
    const auto count = [this, results](Job::Promise& promise) {
        return [this, all = std::make_shared<const Results>(results->withDigits(Job::observer(promise)))] {
            receive(all);
        };
    };
    if (settled) // where the second run cannot be made, the channel stays without values
        m_job.start(count, [this](const QString&) { emit changed(); });
    emit changed();
}

void DigitCounter::receive(const std::shared_ptr<const Results>& results) {
    m_counted = results;
    m_lost = LostDigits::of(*results, 0);
    emit counted(results);
    emit changed();
}

void DigitCounter::cancel() {
    m_job.cancel();
    emit changed();
}

void DigitCounter::waitUntilDone() const {
    while (pending())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
}

} // namespace clab
