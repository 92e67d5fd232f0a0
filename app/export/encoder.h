#pragma once

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

#include <optional>

namespace clab {

/// Makes an MP4 or a GIF of frames, through the program ffmpeg. Nothing waits for that: its work shows in isBusy(),
/// while an event loop runs. All of it throws WorkError.
class Encoder {
public:
    /// Players hold a GIF's frame for a tenth of a second if it asks for less than a fiftieth.
    static constexpr int highestGifRate = 50;

    static bool isInstalled() { return !program().isEmpty(); }

    /// `format` is "mp4" or "gif". Its files go into the folder.
    Encoder(const QString& format, const QTemporaryDir& folder, int framesPerSecond);
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder();

    /// While it is, it should get no frame, so that none pile up.
    bool isBusy() const;
    void add(const QImage& frame);
    /// After the last frame, whenever it is not busy. Gives the film's path once that is whole.
    std::optional<QString> finish();

private:
    static QString program();
    void startPass(const QStringList& input = {});
    [[noreturn]] void fail();

    QString m_result;
    int m_framesPerSecond;
    QList<QStringList> m_passes; // that are still to be run
    QProcess m_process;
    bool m_hasStarted = false, m_hasAllFrames = false;
};

} // namespace clab
