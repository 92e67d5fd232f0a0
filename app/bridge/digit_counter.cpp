#include "app/bridge/digit_counter.h"

#include <QCoreApplication>

namespace clab {

void DigitCounter::follow(const std::shared_ptr<const Results>& results, bool settled) {
    if (!results || results == m_counted.lock())
        return;
    m_lost.reset();
    m_errand.cancel();
    const auto count = [this, results](const Errand::Observer& observer) {
        return [this, all = std::make_shared<const Results>(results->withDigits(observer))] { receive(all); };
    };
    if (settled) // where the second run cannot be made, the channel stays without values
        m_errand.start(count, [this](const std::string&) { emit changed(); });
    emit changed();
}

void DigitCounter::receive(const std::shared_ptr<const Results>& results) {
    m_counted = results;
    m_lost = LostDigits::of(*results, 0);
    emit counted(results);
    emit changed();
}

void DigitCounter::cancel() {
    m_errand.cancel();
    emit changed();
}

void DigitCounter::waitUntilDone() const {
    while (pending())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
}

} // namespace clab
