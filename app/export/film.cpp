#include "app/export/film.h"

#include "app/export/output_file.h"
#include "core/experiment/experiment.h"
#include "core/support/errors.h"
#include "core/support/language.h"

#include <QStandardPaths>

namespace clab {
namespace {

constexpr int mostFrames = 99999;

void copyInto(const QString& source, const QString& target) {
    QFile in(source);
    if (!in.open(QIODevice::ReadOnly))
        throw WorkError(Message("the film was not made: %1", {in.errorString().toStdString()}));
    OutputFile out(target);
    while (!in.atEnd())
        out.write(in.read(1 << 20).toStdString());
    out.commit();
}

} // namespace

bool Film::hasEncoder() {
    return !QStandardPaths::findExecutable("ffmpeg").isEmpty();
}

Film::Film(const Experiment& experiment, SnapshotOptions options, int framesPerSecond, QString path)
    : FrameSeries(experiment, std::move(options)), m_path(std::move(path)),
      m_format(checkedExtension(m_path, formats())), m_framesPerSecond(framesPerSecond) {
    if (experiment.duration / experiment.speed * framesPerSecond > mostFrames)
        throw InputError(Message("that film would have more than %1 frames", {std::to_string(mostFrames)}));
    if (m_format != "png" && !hasEncoder())
        throw WorkError(
            Message("a film needs the program ffmpeg, which is not installed. Install it, or give a name that "
                    "ends in .png to get numbered pictures"));
    if (!m_folder.isValid())
        throw WorkError(
            Message("there is no room for the film's temporary files: %1", {m_folder.errorString().toStdString()}));
    const OutputFile trial(m_path); // fails now, and not after the work
}

FrameSeries::Times Film::begin(Stage& /*stage*/, double end) {
    if (m_format != "png")
        startEncoder(m_options.size, m_framesPerSecond);
    const double step = m_experiment.speed / m_framesPerSecond;
    return {0, step, static_cast<int>(std::floor(end / step + 1e-9)) + 1};
}

Film::~Film() {
    m_encoder.kill();
    m_encoder.waitForFinished();
}

void Film::startEncoder(QSize size, int framesPerSecond) {
    QStringList arguments{"-loglevel",
                          "error",
                          "-f",
                          "rawvideo",
                          "-pixel_format",
                          "rgba",
                          "-video_size",
                          QString("%1x%2").arg(size.width()).arg(size.height()),
                          "-framerate",
                          QString::number(framesPerSecond),
                          "-i",
                          "-"};
    if (m_format == "gif")
        arguments += {"-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none"};
    else // what every browser plays, which needs even sides
        arguments +=
            {"-vf", "crop=trunc(iw/2)*2:trunc(ih/2)*2", "-pix_fmt", "yuv420p", "-crf", "18", "-movflags", "+faststart"};
    m_encoder.start(QStandardPaths::findExecutable("ffmpeg"), arguments << m_folder.filePath("film." + m_format));
    if (!m_encoder.waitForStarted())
        failWithEncoder();
}

void Film::failWithEncoder() {
    const QString said = QString::fromUtf8(m_encoder.readAllStandardError()).trimmed();
    throw WorkError(Message("ffmpeg failed: %1", {(said.isEmpty() ? m_encoder.errorString() : said).toStdString()}));
}

void Film::encode(const QImage& frame) {
    const QImage pixels = frame.convertToFormat(QImage::Format_RGBA8888);
    m_encoder.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
    while (m_encoder.bytesToWrite() > 0)
        if (!m_encoder.waitForBytesWritten(60000))
            failWithEncoder();
}

QString Film::pictureName(int frame) const {
    return QString("-%1.png").arg(frame + 1, 5, 10, QChar('0'));
}

void Film::add(const QImage& frame, int index) {
    if (m_format == "png")
        exportPng(m_folder.filePath(pictureName(index)), [&frame] { return frame; });
    else
        encode(frame);
    if (index + 1 == m_times.count)
        deliver();
}

void Film::deliver() {
    if (m_format == "png") {
        for (int frame = 0; frame < m_times.count; ++frame)
            copyInto(m_folder.filePath(pictureName(frame)), m_path.chopped(4) + pictureName(frame));
        return;
    }
    m_encoder.closeWriteChannel();
    if (!m_encoder.waitForFinished(-1) || m_encoder.exitStatus() != QProcess::NormalExit || m_encoder.exitCode() != 0)
        failWithEncoder();
    copyInto(m_folder.filePath("film." + m_format), m_path);
}

} // namespace clab
