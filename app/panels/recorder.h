#pragma once

#include "app/export/frame_series.h"
#include "app/panels/lab.h"

namespace clab {

/// Steps an experiment through a series of frames, in a lab of its own so that no window is disturbed.
/// All of it throws InputError or WorkError.
class Recorder {
public:
    explicit Recorder(std::unique_ptr<FrameSeries> series);

    /// Does the next piece of work. False if that has to wait for the event loop.
    bool proceed();
    bool isDone() const { return m_series->isDone(); }
    double progress() const { return m_series->progress(); }

    /// Runs the event loop until it is done. `observer` hears the progress, and may throw to cancel.
    void finish(const std::function<void(double)>& observer);

private:
    Lab m_lab;
    std::unique_ptr<FrameSeries> m_series;
};

} // namespace clab
