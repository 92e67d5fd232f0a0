#include "app/bridge/model_editor.h"

#include "app/bridge/lab.h"
#include "app/export/output_file.h"
#include "core/experiment/showcase.h"
#include "core/experiment_files/experiment_reader.h"
#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/toml/text_encoding.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace clab {

ModelEditor::ModelEditor(Lab* lab) : QObject(lab), m_lab(lab) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    m_fileSettles.setSingleShot(true);
    m_fileSettles.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &ModelEditor::compileSoon);
    connect(&m_fileSettles, &QTimer::timeout, this, &ModelEditor::rereadFile);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, [this] { m_fileSettles.start(); });
    connect(lab, &Lab::edited, this, &ModelEditor::followLab);
}

ModelEditor::Outcome ModelEditor::compile(const std::string& text, const std::string& name,
                                          const std::shared_ptr<const Model>& running) {
    Outcome outcome;
    try {
        outcome.after = showcased(readModelFile(text, name));
        if (running)
            outcome.before = showcased(readModelFile(running->description().source, running->name() + ".toml"));
    } catch (const FileError& error) {
        return outcome.after ? outcome
                             : Outcome{.error = QString::fromUtf8(error.cause()),
                                       .line = error.line(),
                                       .concernsStart = error.concernsStart()};
    } catch (const std::exception& error) {
        return {.error = QString::fromUtf8(error.what())};
    }
    return outcome;
}

std::string ModelEditor::fileName() const {
    return m_name + ".toml";
}

bool ModelEditor::isRunning() const {
    return m_lab->isTyped() && std::ranges::any_of(m_versions, [this](const auto& version) {
               return version.lock() == m_lab->experiment().model;
           });
}

void ModelEditor::compileSoon() {
    m_pause.stop();
    m_worker.start([this, ticket = ++m_ticket, text = m_text.toStdString(), name = fileName(),
                    running = isRunning() ? m_lab->experiment().model : nullptr] {
        m_worker.post([this, ticket, outcome = compile(text, name, running)] {
            if (ticket != m_ticket || m_delivered == m_ticket)
                return;
            m_delivered = ticket;
            take(outcome);
        });
    });
    emit changed();
}

void ModelEditor::take(Outcome outcome) {
    m_outcome = {.error = outcome.error, .line = outcome.line, .concernsStart = outcome.concernsStart};
    if (!outcome.after) {
        m_lab->panels()->set(&Panels::editor, true);
    } else if (outcome.after->model != m_lab->experiment().model) {
        const bool goesOn = outcome.before && isRunning();
        std::erase_if(m_versions, [](const auto& version) { return version.expired(); });
        m_versions.push_back(m_followed = outcome.after->model);
        if (goesOn)
            m_lab->revise(*outcome.before, *outcome.after);
        else
            m_lab->open(*outcome.after, *outcome.after);
    } else if (!isRunning()) {
        m_versions.push_back(outcome.after->model);
    }
    emit changed();
}

void ModelEditor::begin(const QString& text, const QString& path) {
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_name = path.isEmpty() ? "model" : QFileInfo(path).completeBaseName().toStdString();
    m_savedText = text;
    m_fileVersion.reset();
    m_versions.clear();
    watch();
    replace(text);
}

/// Drops what is still being compiled, too.
void ModelEditor::replace(const QString& text) {
    m_text = text;
    m_outcome = {};
    m_pause.stop();
    m_delivered = m_ticket;
    emit replaced();
    emit changed();
}

void ModelEditor::followLab() {
    const std::shared_ptr<const Model>& model = m_lab->experiment().model;
    if (std::exchange(m_followed, model) == model)
        return;
    if (!model->isTyped()) {
        // The draft waits here until the editor is opened again.
        m_pause.stop();
        m_delivered = m_ticket;
        m_lab->panels()->set(&Panels::editor, false);
    } else if (isRunning()) {
        replace(toQt(model->description().source));
    } else {
        begin(toQt(model->description().source), {});
        m_name = model->name();
        m_versions.push_back(model);
    }
    emit changed();
}

void ModelEditor::load(const QString& path, std::string_view bytes) {
    begin(toQt(decodedText(bytes)), path);
    take(compile(std::string(bytes), fileName(), nullptr));
}

void ModelEditor::restore(const QString& text) {
    m_savedText.clear();
    m_lab->panels()->set(&Panels::editor, true);
    replace(text);
    compileSoon();
}

void ModelEditor::save(const QString& path) {
    writeFile(path, m_text.toStdString());
    m_path = QFileInfo(path).absoluteFilePath();
    m_savedText = m_text;
    m_fileVersion.reset();
    watch();
    emit changed();
}

void ModelEditor::show() {
    if (m_text.isEmpty())
        startFrom(templates().front().toMap()["text"].toString());
    else if (!m_lab->isTyped())
        compileSoon();
    m_lab->panels()->set(&Panels::editor, true);
}

QVariantList ModelEditor::templates() {
    QVariantList all;
    for (const QFileInfo& file : QDir(":/assets/templates").entryInfoList()) {
        const std::string text = readFile(file.filePath());
        all.append(QVariantMap{{"title", words(readModelFile(text, "model.toml").title)}, {"text", toQt(text)}});
    }
    return all;
}

void ModelEditor::startFrom(const QString& text) {
    begin(text, {});
    m_lab->panels()->set(&Panels::editor, true);
    take(compile(text.toStdString(), fileName(), nullptr));
}

void ModelEditor::type(const QString& text) {
    if (std::exchange(m_text, text) == text)
        return;
    m_pause.start();
    emit changed();
}

void ModelEditor::fitStart() {
    static const QRegularExpression format(R"(^[ \t]*"?format"?[ \t]*=.*$)",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    const QString line = "\nstart = \"nearest\" # " + tr("moved onto the constraints");
    replace(QString(m_text).insert(std::max<qsizetype>(format.match(m_text).capturedEnd(), 0), line));
    compileSoon();
}

/// The folder too, because many editors save by putting a new file in the old one's place.
void ModelEditor::watch() {
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    for (const QString& path : {m_path, QFileInfo(m_path).path()})
        if (!m_path.isEmpty() && QFileInfo::exists(path))
            m_watcher.addPath(path);
}

void ModelEditor::rereadFile() {
    watch();
    QString text;
    try {
        text = toQt(decodedText(readFile(m_path)));
    } catch (const InputError&) {
        return; // it may be in the middle of being replaced, and the text is safe here
    }
    if (text == m_savedText)
        return;
    m_fileVersion = text;
    if (!unsaved() || text == m_text)
        takeFileVersion(true);
    emit changed();
}

void ModelEditor::takeFileVersion(bool take) {
    if (!m_fileVersion)
        return;
    m_savedText = *std::exchange(m_fileVersion, std::nullopt);
    if (take) {
        replace(m_savedText);
        if (isRunning() || m_lab->panels()->editor)
            compileSoon();
    }
    emit changed();
}

QString ModelEditor::summary() const {
    if (!m_lab->isTyped())
        return {};
    const System& system = m_lab->experiment().model->equations()->system();
    return tr("Running. Coordinates: %1, constraints: %2")
        .arg(system.coordinateCount())
        .arg(system.constraints().size());
}

} // namespace clab
