#include "app/bridge/exporter.h"

#include "app/bridge/sweep_panel.h"
#include "app/export/figure_export.h"
#include "app/export/film.h"
#include "app/export/output_file.h"
#include "core/csv/csv.h"
#include "core/csv/sweep_csv.h"
#include "core/experiment/pinning.h"
#include "core/support/errors.h"
#include "core/support/language.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QThread>

namespace clab {

Exporter::Exporter(QObject* parent) : QObject(parent) {
    connect(&m_nextFrame, &QTimer::timeout, this, &Exporter::continueFilm);
}

Exporter::~Exporter() {
    cancel();
}

bool Exporter::hasEncoder() {
    return Film::hasEncoder();
}

bool Exporter::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        const auto report = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
        if (QThread::currentThread() == thread())
            report();
        else
            m_worker.post(report);
        return false;
    }
}

SnapshotOptions Exporter::options() const {
    return {.size = parseSize(m_size),
            .wholeWindow = m_subject == "window",
            .dark = m_dark,
            .caption =
                m_caption ? withLocalNumbers(toQt(captionOf(m_lab->experiment(), m_subject == "sweep"))) : QString()};
}

Drawing Exporter::drawing() const {
    if (m_subject == "graph")
        m_lab->digits()->waitUntilDone();
    const GraphPanel* panel = m_lab->graphs()->panels().value(m_graph);
    if (m_subject == "sweep" ? !m_lab->sweep()->figure() : panel == nullptr)
        throw InputError(say("there is nothing to export yet"));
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
    if (m_subject == "strobe") {
        Experiment experiment = m_lab->snapshot();
        if (m_lab->playback()->time() > 0)
            experiment.duration = m_lab->playback()->time();
        return stroboscopicImage(experiment, options(),
                                 parseCount(m_rate, say("the count of flashes"), 3, mostFlashes));
    }
    return Snapshot(*m_lab, options()).take();
}

void Exporter::copy() {
    if (attempt([this] { QGuiApplication::clipboard()->setImage(picture()); }))
        emit done({});
}

void Exporter::write(const QString& path) {
    m_cancelled = false;
    setProperty("progress", 0);
    if (m_subject == "data") {
        writeData(path);
    } else if (m_subject == "film") {
        m_filmPath = path;
        if (attempt([&] {
                m_film = std::make_unique<Film>(m_lab->snapshot(), options(),
                                                parseCount(m_rate, say("frames a second"), 1, Film::highestRate), path);
            }))
            m_nextFrame.start();
    } else if (attempt([&] { writeNow(path); })) {
        emit done(path);
    }
}

void Exporter::continueFilm() {
    const bool going = !m_cancelled && attempt([this] { m_film->addFrame(); });
    setProperty("progress", m_film->progress());
    if (going && !m_film->isDone())
        return;
    m_nextFrame.stop();
    m_film.reset();
    if (going)
        emit done(m_filmPath);
}

void Exporter::cancel() {
    m_cancelled = true;
}

void Exporter::writeData(const QString& path) {
    CsvRequest request{.until = m_lab->playback()->end(), .semicolons = m_semicolons};
    if (!attempt([&] { request.every = m_lab->playback()->typedTime(m_rate); }))
        return;
    request.observer = [this, until = request.until, reported = 0.0](double time) mutable {
        if (m_cancelled)
            throw WorkError(say("the export was cancelled"));
        if (time > reported + until / 100)
            m_worker.post([this, share = (reported = time) / until] { setProperty("progress", share); });
    };
    m_worker.start([this, path, request, experiment = m_lab->experiment()]() mutable {
        const bool written = attempt([&] {
            OutputFile file(path);
            request.rows = [&file](std::string_view text) { file.write(text); };
            writeCsv(experiment, request);
            file.commit();
        });
        if (written)
            m_worker.post([this, path] { emit done(path); });
    });
}

} // namespace clab
