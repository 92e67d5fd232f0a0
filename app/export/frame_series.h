#pragma once

#include "app/export/snapshot.h"
#include "core/experiment/experiment.h"

namespace clab {

class Stage;

/// Something that is made of an experiment's frames at evenly spaced times. All of it throws InputError or WorkError.
class FrameSeries {
public:
    FrameSeries(Experiment experiment, SnapshotOptions options);
    FrameSeries(const FrameSeries&) = delete;
    FrameSeries& operator=(const FrameSeries&) = delete;
    virtual ~FrameSeries() = default;

    /// What must be computed for it.
    const Experiment& experiment() const { return m_experiment; }
    const SnapshotOptions& options() const { return m_options; }

    /// Once that is on the stage of `shown`, up to the time `end`. Both must outlive the series.
    void start(QObject& shown, Stage& stage, double end);
    bool hasStarted() const { return m_snapshot != nullptr; }

    /// None once all frames are in.
    std::optional<double> nextTime() const;
    /// While it is, it must be left alone, with the event loop running.
    virtual bool isBusy() const { return false; }
    /// Takes the next frame, for which the stage must be at that time; after the last, hands over the result bit by
    /// bit.
    void proceed();
    bool isDone() const { return m_isDone; }
    double progress() const { return static_cast<double>(m_frame) / m_times.count; }

protected:
    struct Times {
        double first = 0;
        double step = 0;
        int count = 1;
    };

    virtual Times begin(Stage& stage, double end) = 0;
    /// A frame fills the room of the page.
    virtual void add(const QImage& frame, int index) = 0;
    /// Whether that was all.
    virtual bool deliverSome() = 0;

    Experiment m_experiment;
    SnapshotOptions m_options;
    Paper m_page;
    Times m_times;

private:
    std::unique_ptr<Snapshot> m_snapshot;
    int m_frame = 0;
    bool m_isDone = false;
};

} // namespace clab
