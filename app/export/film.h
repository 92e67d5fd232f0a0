#pragma once

#include "app/export/snapshot.h"

#include <QProcess>
#include <QTemporaryDir>

namespace clab {

/// An experiment at its own playback speed, drawn frame by frame at exact times.
/// Nothing appears at the path until the last frame is in, so dropping a film half-way loses nothing.
class Film {
public:
    static constexpr int highestRate = 120;
    static QStringList formats() { return {"mp4", "gif", "png"}; }
    static bool hasEncoder();

    /// A path that ends in .png stands for numbered pictures. Throws InputError or WorkError, as the rest does.
    Film(const Experiment& experiment, SnapshotOptions options, int framesPerSecond, QString path);
    ~Film();
    Film(const Film&) = delete;
    Film& operator=(const Film&) = delete;

    /// Before the first frame. The scene must outlive the film.
    void start(ExportedScene scene);
    bool hasStarted() const { return m_snapshot != nullptr; }
    void addFrame();
    bool isDone() const { return m_frame == m_frames; }
    double progress() const { return static_cast<double>(m_frame) / m_frames; }

private:
    void startEncoder(QSize size, int framesPerSecond);
    void encode(const QImage& frame);
    void deliver();
    QString pictureName(int frame) const;
    [[noreturn]] void failWithEncoder();

    QString m_path;
    QString m_format;
    QTemporaryDir m_folder;
    SnapshotOptions m_options;
    int m_framesPerSecond;
    ExportedScene m_scene;
    std::unique_ptr<Snapshot> m_snapshot;
    QProcess m_encoder;
    double m_step = 0;
    int m_frames = 0;
    int m_frame = 0;
};

} // namespace clab
