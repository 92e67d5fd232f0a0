#include "app/export/frame_series.h"

namespace clab {

FrameSeries::FrameSeries(Experiment experiment, SnapshotOptions options)
    : m_experiment(std::move(experiment)), m_options(std::move(options)), m_page(m_options.layOut()) {
    m_experiment.atEnd = AtEnd::Stop;
    m_options.isFilmed = true;
}

void FrameSeries::start(QObject& shown, Stage& stage, double end) {
    m_times = begin(stage, end);
    m_snapshot = std::make_unique<Snapshot>(shown, m_options);
}

void FrameSeries::proceed() {
    if (nextTime())
        add(m_snapshot->take(), m_frame++);
    else
        m_isDone = deliverSome();
}

std::optional<double> FrameSeries::nextTime() const {
    return m_frame < m_times.count ? std::optional(m_times.first + m_frame * m_times.step) : std::nullopt;
}

} // namespace clab
