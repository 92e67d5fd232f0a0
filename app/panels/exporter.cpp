#include "app/panels/exporter.h"

#include "app/export/figure_export.h"
#include "app/export/film.h"
#include "app/export/output_file.h"
#include "app/panels/error_text.h"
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
    if (m_subject == "strobe")
        return stroboscopicImage(m_ownLab->exportedScene(), options(),
                                 parseCount(m_rate, say("the count of flashes"), 3, mostFlashes));
    return Snapshot(*m_lab, options()).take();
}

void Exporter::begin(const std::optional<QString>& path) {
    clear();
    m_path = path;
    setProperty("progress", 0);
    attempt([this, target = path.value_or(QString())] {
        if (m_subject == "data")
            return writeData(target);
        Experiment experiment = m_lab->snapshot();
        if (m_subject == "film")
            m_film = std::make_unique<Film>(experiment, options(),
                                            parseCount(m_rate, say("frames a second"), 1, Film::highestRate), target);
        if (m_subject == "strobe" && m_lab->playback()->time() > 0)
            experiment.duration = m_lab->playback()->time();
        if (m_film || m_subject == "strobe") {
            experiment = m_film ? forFilm(experiment) : forStrobe(experiment);
            m_ownLab = std::make_unique<Lab>();
            m_ownLab->open(experiment, experiment);
        }
        proceed();
    });
}

void Exporter::proceed() {
    const bool needsDigits = m_subject == "graph" || m_subject == "window";
    if (m_ownLab ? m_ownLab->busy() : needsDigits && m_lab->digits()->pending())
        return m_next.start(20);
    const QString path = m_path.value_or(QString());
    if (m_film) {
        if (!m_film->hasStarted())
            m_film->start(m_ownLab->exportedScene());
        m_film->addFrame();
        setProperty("progress", m_film->progress());
        if (!m_film->isDone())
            return m_next.start(0);
    } else if (m_path) {
        writeNow(path);
    } else {
        QGuiApplication::clipboard()->setImage(picture());
    }
    clear();
    emit done(path);
}

void Exporter::clear() {
    m_next.stop();
    m_job.cancel();
    m_film.reset();
    m_ownLab.reset();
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
