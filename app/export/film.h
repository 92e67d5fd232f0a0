#pragma once

#include "app/export/frame_series.h"

#include <QProcess>
#include <QTemporaryDir>

namespace clab {

/// An experiment at its own playback speed, drawn frame by frame at exact times.
/// Nothing appears at the path until the last frame is in, so dropping a film half-way loses nothing.
class Film : public FrameSeries {
public:
    static constexpr int highestRate = 120;
    static QStringList formats() { return {"mp4", "gif", "png"}; }
    static bool hasEncoder();

    /// A path that ends in .png stands for numbered pictures.
    Film(const Experiment& experiment, SnapshotOptions options, int framesPerSecond, QString path);
    ~Film() override;

private:
    Times begin(Stage& stage, double end) override;
    void add(const QImage& frame, int index) override;
    void startEncoder(QSize size, int framesPerSecond);
    void encode(const QImage& frame);
    void deliver();
    QString pictureName(int frame) const;
    [[noreturn]] void failWithEncoder();

    QString m_path;
    QString m_format;
    QTemporaryDir m_folder;

    int m_framesPerSecond;
    QProcess m_encoder;
};

} // namespace clab
