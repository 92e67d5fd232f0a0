#include "app/panels/recorder.h"

#include "core/support/errors.h"

#include <QCoreApplication>

namespace clab {

Recorder::Recorder(std::unique_ptr<FrameSeries> series) : m_series(std::move(series)) {
    m_lab.open(m_series->experiment(), m_series->experiment());
}

bool Recorder::proceed() {
    if (m_lab.busy() || m_series->isBusy() ||
        (m_series->options().part != SnapshotOptions::Part::Scene && m_lab.digits()->pending()))
        return false;
    if (m_series->hasStarted()) {
        m_series->proceed();
    } else {
        if (!m_lab.problem().isEmpty() || m_lab.stage() == nullptr)
            throw WorkError(m_lab.problem().toStdString());
        m_lab.playback()->setPlaying(false);
        m_series->start(m_lab, *m_lab.stage(), m_lab.playback()->end());
    }
    if (const std::optional<double> time = m_series->nextTime())
        m_lab.playback()->seek(*time);
    return true;
}

void Recorder::finish(const std::function<void(double)>& observer) {
    while (!isDone()) {
        if (!proceed())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        observer(progress());
    }
}

} // namespace clab
