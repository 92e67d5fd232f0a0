#include "app/export/encoder.h"

#include "core/support/errors.h"

#include <QDir>
#include <QStandardPaths>

namespace clab {
namespace {

/// The options for the best of the H.264 encoders that this ffmpeg has and that need no particular hardware.
QStringList h264Options(const QString& program) {
    QProcess listing;
    listing.start(program, {"-hide_banner", "-encoders"});
    listing.waitForFinished();
    const QString encoders = listing.readAllStandardOutput();
    if (encoders.contains(" libx264 "))
        return {"-c:v", "libx264", "-crf", "18"};
    for (const QString name : {"libopenh264", "h264_videotoolbox", "h264_mf"})
        if (encoders.contains(" " + name + " "))
            return {"-c:v", name, "-b:v", "12M"};
    throw WorkError(
        Message("this ffmpeg has no H.264 encoder, which MP4 needs. Install one with libx264, or make a GIF"));
}

} // namespace

QString Encoder::program() {
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
#ifdef Q_OS_MACOS
    folders += {"/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"}; // the Finder starts a program without them
#endif
    return QStandardPaths::findExecutable("ffmpeg", folders);
}

Encoder::Encoder(const QString& format, const QTemporaryDir& folder, int framesPerSecond)
    : m_result(folder.filePath("film." + format)), m_framesPerSecond(framesPerSecond) {
    if (!isInstalled())
        throw WorkError(
            Message("a film needs the program ffmpeg, which is not installed. Install it, or give a name that "
                    "ends in .png to get numbered pictures"));
    m_process.setWorkingDirectory(folder.path());
    if (format == "gif") {
        // The palette is known only after the last frame. Until then the frames wait on the disk, and not in memory.
        m_passes = {{"-c:v", "png", "-pix_fmt", "rgb24", "frames.nut"},
                    {"-i", "frames.nut", "-vf", "palettegen", "palette.png"},
                    {"-i", "frames.nut", "-i", "palette.png", "-lavfi", "paletteuse=dither=none", "film.gif"}};
    } else { // what every browser plays, which needs even sides
        const QString filters =
            "crop=trunc(iw/2)*2:trunc(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"
            "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";
        m_passes = {h264Options(program()) + QStringList{"-vf", filters, "-colorspace", "bt709", "-color_primaries",
                                                         "bt709", "-color_trc", "bt709", "-movflags", "+faststart",
                                                         "film.mp4"}};
    }
}

Encoder::~Encoder() {
    m_process.kill();
    m_process.waitForFinished();
}

void Encoder::startPass(const QStringList& input) {
    m_process.start(program(), QStringList{"-loglevel", "error"} + input + m_passes.takeFirst());
    if (!m_process.waitForStarted())
        fail();
}

void Encoder::fail() {
    const QString said = QString::fromUtf8(m_process.readAllStandardError()).trimmed();
    throw WorkError(Message("ffmpeg failed: %1", {(said.isEmpty() ? m_process.errorString() : said).toStdString()}));
}

bool Encoder::isBusy() const {
    return m_process.state() != QProcess::NotRunning && (m_hasAllFrames || m_process.bytesToWrite() > 0);
}

void Encoder::add(const QImage& frame) {
    if (!std::exchange(m_hasStarted, true))
        startPass({"-f", "rawvideo", "-pixel_format", "rgba", "-video_size",
                   QString("%1x%2").arg(frame.width()).arg(frame.height()), "-framerate",
                   QString::number(m_framesPerSecond), "-i", "-"});
    const QImage pixels = frame.convertToFormat(QImage::Format_RGBA8888);
    if (m_process.state() == QProcess::NotRunning ||
        m_process.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes()) < 0)
        fail();
}

std::optional<QString> Encoder::finish() {
    if (!std::exchange(m_hasAllFrames, true)) {
        m_process.closeWriteChannel();
        return {};
    }
    if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0)
        fail();
    if (m_passes.isEmpty())
        return m_result;
    startPass();
    return {};
}

} // namespace clab
