#include "app/export/film.h"

#include "app/export/output_file.h"
#include "core/support/errors.h"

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

QString pictureName(int frame) {
    return QString("-%1.png").arg(frame + 1, 5, 10, QChar('0'));
}

} // namespace

int Film::Timing::rateFor(const QString& path) const {
    return std::min(framesPerSecond,
                    path.endsWith(".gif", Qt::CaseInsensitive) ? Encoder::highestGifRate : highestRate);
}

int Film::Timing::frameCount(double speed, const QString& path) const {
    if (!(from >= 0 && from < until))
        throw InputError(Message("a film must end after it starts, but this one runs from %1 to %2",
                                 {Quantity{from, "s"}, Quantity{until, "s"}}));
    const double count = std::floor((until - from) / speed * rateFor(path) + 1e-9) + 1;
    if (count > mostFrames)
        throw InputError(Message("that film would have more than %1 frames", {std::to_string(mostFrames)}));
    return static_cast<int>(count);
}

Film::Film(const Experiment& experiment, SnapshotOptions options, const Timing& timing, QString path)
    : FrameSeries(experiment, std::move(options)), m_path(std::move(path)), m_timing(timing) {
    const QString format = checkedExtension(m_path, formats());
    timing.frameCount(experiment.speed, m_path);
    m_experiment.duration = timing.until;
    if (!m_folder.isValid())
        throw WorkError(
            Message("there is no room for the film's temporary files: %1", {m_folder.errorString().toStdString()}));
    if (format != "png")
        m_encoder.emplace(format, m_folder, timing.rateFor(m_path));
    OutputFile::tryOut(m_path);
}

FrameSeries::Times Film::begin(Stage& /*stage*/, double end) {
    if (end < m_timing.from)
        throw InputError(Message("the run ends at %1, before the film starts", {Quantity{end, "s"}}));
    m_timing.until = end;
    return {m_timing.from, m_experiment.speed / m_timing.rateFor(m_path),
            end == m_timing.from ? 1 : m_timing.frameCount(m_experiment.speed, m_path)};
}

void Film::add(const QImage& frame, int index) {
    const Drawing drawing = drawingOf(frame, m_page.scale());
    if (m_encoder)
        m_encoder->add(m_page.image(drawing));
    else
        m_page.write(drawing, m_folder.filePath(pictureName(index)));
}

bool Film::deliverSome() {
    if (!m_encoder) {
        copyInto(m_folder.filePath(pictureName(m_delivered)), m_path.chopped(4) + pictureName(m_delivered));
        return ++m_delivered == m_times.count;
    }
    const std::optional<QString> film = m_encoder->finish();
    if (film)
        copyInto(*film, m_path);
    return film.has_value();
}

} // namespace clab
