#pragma once

#include "app/export/encoder.h"
#include "app/export/frame_series.h"

namespace clab {

/// An experiment at its own playback speed, drawn frame by frame at exact times.
/// Nothing appears at the path until the last frame is in, so dropping a film half-way loses nothing.
class Film : public FrameSeries {
public:
    static constexpr int highestRate = 120;

    struct Timing {
        /// At most what the path's format can play.
        int rateFor(const QString& path) const;
        /// Throws InputError.
        int frameCount(double speed, const QString& path) const;

        double from = 0;
        double until = 0;
        int framesPerSecond = 30;
    };

    static QStringList formats() { return {"mp4", "gif", "png"}; }

    /// A path that ends in .png stands for numbered pictures.
    Film(const Experiment& experiment, SnapshotOptions options, const Timing& timing, QString path);

    bool isBusy() const override { return m_encoder && m_encoder->isBusy(); }

private:
    Times begin(Stage& stage, double end) override;
    void add(const QImage& frame, int index) override;
    bool deliverSome() override;

    QString m_path;
    Timing m_timing;
    QTemporaryDir m_folder;
    std::optional<Encoder> m_encoder; // none for pictures
    int m_delivered = 0;
};

} // namespace clab
