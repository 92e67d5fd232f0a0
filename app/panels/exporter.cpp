#include "app/panels/exporter.h"

#include "app/export/figure_export.h"
#include "app/export/film.h"
#include "app/export/output_file.h"
#include "app/export/strobe.h"
#include "app/panels/error_text.h"
#include "app/panels/recorder.h"
#include "app/panels/sweep_panel.h"
#include "core/csv/csv.h"
#include "core/csv/sweep_csv.h"
#include "core/experiment/pinning.h"
#include "core/support/language.h"

#include <QClipboard>
#include <QGuiApplication>

namespace clab {

Exporter::Exporter(QObject* parent) : QObject(parent) {
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, [this] { attempt([this] { proceed(); }); });
}

Exporter::~Exporter() = default;

bool Exporter::hasEncoder() {
    return Film::hasEncoder();
}

void Exporter::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        clear();
        emit failed(errorText(error));
    }
}

SnapshotOptions Exporter::options() const {
    return {.size = parseSize(m_size),
            .wholeWindow = m_subject == "window",
            .dark = m_dark,
            .caption = m_caption ? toQt(captionOf(m_lab->experiment(), m_subject == "sweep")) : QString()};
}

Drawing Exporter::drawing() const {
    const GraphPanel* panel = m_lab->graphs()->panels().value(m_graph);
    if (m_subject == "sweep" ? !m_lab->sweep()->figure() : panel == nullptr)
        throw InputError(Message("there is nothing to export yet"));
    return m_subject == "sweep" ? drawingOf(*m_lab->sweep()->figure()) : drawingOf(*panel->figure());
}

void Exporter::writeNow(const QString& path) const {
    if (m_subject == "sweep" && path.endsWith(".csv", Qt::CaseInsensitive) && m_lab->sweep()->job() != nullptr) {
        OutputFile file(path);
        writeSweepCsv(
            *m_lab->sweep()->job(), [&file](std::string_view text) { file.write(text); }, m_semicolons,
            m_lab->sweep()->progress() < 1 || !summariesOf(*m_lab->sweep()->job()).empty());
        file.commit();
    } else if (m_subject == "graph" || m_subject == "sweep") {
        exportFigure(drawing(), options().size, path, options().caption);
    } else {
        exportPng(path, [this] { return picture(); });
    }
}

QImage Exporter::picture() const {
    if (m_subject == "graph" || m_subject == "sweep")
        return figureImage(drawing(), options().size, options().caption);
    return Snapshot(*m_lab, options()).take();
}

void Exporter::deliver(const QImage& picture) const {
    if (m_path)
        exportPng(*m_path, [&picture] { return picture; });
    else
        QGuiApplication::clipboard()->setImage(picture);
}

void Exporter::begin(const std::optional<QString>& path) {
    clear();
    m_path = path;
    setProperty("progress", 0);
    attempt([this, target = path.value_or(QString())] {
        if (m_subject == "data")
            return writeData(target);
        if (m_subject == "film")
            m_recorder = std::make_unique<Recorder>(
                std::make_unique<Film>(m_lab->snapshot(), options(),
                                       parseCount(m_rate, say("frames a second"), 1, Film::highestRate), target));
        if (m_subject == "strobe")
            m_recorder = std::make_unique<Recorder>(std::make_unique<Strobe>(
                m_lab->snapshot(), options(), parseCount(m_rate, say("the count of flashes"), 3, Strobe::mostFlashes),
                m_lab->playback()->time(), std::bind_front(&Exporter::deliver, this)));
        proceed();
    });
}

void Exporter::proceed() {
    const bool needsDigits = m_subject == "graph" || m_subject == "window";
    if (needsDigits && m_lab->digits()->pending())
        return m_next.start(20);
    const QString path = m_path.value_or(QString());
    if (m_recorder) {
        const bool hasWorked = m_recorder->proceed();
        setProperty("progress", m_recorder->progress());
        if (!m_recorder->isDone())
            return m_next.start(hasWorked ? 0 : 2);
    } else if (m_path) {
        writeNow(path);
    } else {
        deliver(picture());
    }
    clear();
    emit done(path);
}

void Exporter::clear() {
    m_next.stop();
    m_job.cancel();
    m_recorder.reset();
}

void Exporter::cancel() {
    if (m_job.pending())
        emit failed(toQt(say("the export was cancelled")));
    clear();
}

void Exporter::writeData(const QString& path) {
    CsvRequest settings{.until = m_lab->playback()->end(), .semicolons = m_semicolons};
    settings.every = m_lab->playback()->typedTime(m_rate);
    const auto work = [=, this, experiment = m_lab->experiment()](Job::Promise& promise) {
        OutputFile file(path);
        CsvRequest request = settings;
        request.rows = [&file](std::string_view text) { file.write(text); };
        request.observer = [&, stopIfCancelled = Job::observer(promise), reported = 0.0](double time) mutable {
            stopIfCancelled(time);
            if (time > reported + settings.until / 100)
                promise.addResult(
                    Job::Reply([this, share = (reported = time) / settings.until] { setProperty("progress", share); }));
        };
        writeCsv(experiment, request);
        file.commit();
        return [this, path] { emit done(path); };
    };
    m_job.start(work, [this](const QString& message) { emit failed(message); });
}

} // namespace clab
