#include "app/bridge/exporter.h"

#include "app/export/figure_export.h"
#include "app/export/output_file.h"
#include "app/export/snapshot.h"
#include "core/expression/formula.h"
#include "core/io/csv.h"
#include "core/support/errors.h"

#include <QDir>
#include <QStandardPaths>

namespace clab {

Exporter::~Exporter() {
    cancel();
    m_pool.waitForDone();
}

QString Exporter::suggestedPath(const QString& what, const QString& extension) const {
    return resolved(toQt(m_lab->experiment().model->name()) + "-" + what, extension);
}

QString Exporter::resolved(const QString& path, const QString& extension) const {
    QString file = QDir::fromNativeSeparators(path.trimmed());
    if (file.startsWith("~/"))
        file.replace(0, 1, QDir::homePath());
    if (!QFileInfo(file).fileName().isEmpty() && QFileInfo(file).suffix().isEmpty() && !QFileInfo(file).isDir())
        file += "." + extension;
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString usual = QFileInfo(documents).isDir() ? documents : QDir::homePath();
    return QDir(m_folder.isEmpty() ? usual : m_folder).absoluteFilePath(file);
}

bool Exporter::exists(const QString& path) {
    return QFileInfo(path).isFile();
}

void Exporter::attempt(const QString& path, const std::function<void()>& write) {
    QString fault;
    try {
        write();
    } catch (const std::exception& error) {
        fault = QString::fromUtf8(error.what());
    }
    QMetaObject::invokeMethod(this, [this, path, fault] {
        if (!fault.isEmpty()) {
            emit failed(fault);
            return;
        }
        m_folder = QFileInfo(path).absolutePath();
        emit done(path);
    });
}

void Exporter::exportGraph(int index, const QString& size, const QString& path) {
    attempt(path, [&] {
        const GraphPanel* panel = m_lab->graphs()->panels().value(index);
        if (panel == nullptr)
            throw InputError("there is no graph to export yet");
        exportFigure(*panel->figure(), parseSize(size), path);
    });
}

void Exporter::exportScene(const QString& size, const QString& path) {
    attempt(path, [&] { exportSnapshot(*m_lab, {.size = parseSize(size)}, path); });
}

void Exporter::exportWindow(const QString& size, bool dark, const QString& path) {
    attempt(path, [&] { exportSnapshot(*m_lab, {.size = parseSize(size), .wholeWindow = true, .dark = dark}, path); });
}

void Exporter::exportData(const QString& every, const QString& path) {
    m_cancelled = false;
    m_pool.start([this, every, path, experiment = m_lab->experiment(), until = m_lab->playback()->end()] {
        attempt(path, [&] {
            OutputFile file(path);
            writeCsv(experiment, {.until = until,
                                  .every = parseValue(every.toStdString()),
                                  .rows = [&file](std::string_view text) { file.write(text); },
                                  .observer =
                                      [this](double) {
                                          if (m_cancelled)
                                              throw WorkError("the export was cancelled");
                                      }});
            file.commit();
        });
    });
}

} // namespace clab
