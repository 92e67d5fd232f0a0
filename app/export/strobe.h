#pragma once

#include "app/export/artwork.h"
#include "app/export/frame_series.h"

namespace clab {

/// The bodies at evenly spaced times in one picture, from a camera that stands still.
class Strobe : public FrameSeries {
public:
    static constexpr int mostFlashes = 40;

    /// Up to the time `until`; for 0, over the whole run. `deliver` gets the finished picture.
    Strobe(Experiment experiment, SnapshotOptions options, int flashes, double until,
           std::function<void(const Artwork&)> deliver);

private:
    Times begin(Stage& stage, double end) override;
    void add(const QImage& frame, int index) override;
    bool deliverSome() override;

    int m_flashes;
    std::function<void(const Artwork&)> m_deliver;
    QImage m_picture;
};

} // namespace clab
