#include "app/panels/model_editor.h"

#include "app/export/input_file.h"
#include "app/panels/error_text.h"
#include "app/panels/lab.h"
#include "core/experiment/revision.h"
#include "core/experiment/showcase.h"
#include "core/experiment_files/experiment_reader.h"
#include "core/mechanics/equations.h"
#include "core/support/decoding.h"
#include "core/toml/toml_value.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace clab {
namespace {

constexpr Document::Part textPart = Document::Part::Model;

/// What the text of a running model gives on its own.
Experiment asTyped(const Model& model) {
    return showcased(readModelFile(model.description().source, model.name() + ".toml"));
}

} // namespace

/// Keystrokes without a pause. They are undone as one, and each revises what was there before the first, so that a text
/// which is only passed through takes nothing away.
struct ModelEditor::Burst {
    /// What makes a document run `after`, which its text has given; nothing if it does so already. It takes a moment.
    DocumentChange changeFor(const Document& now, const Experiment& after) {
        if (!now.runsText())
            return [after](Document& next) { next.runText(after); };
        if (now.experiment().model == after.model)
            return {};
        if (latest != now.experiment()) {
            original = now.original();
            experiment = now.experiment();
            typed = asTyped(*now.experiment().model);
        }
        latest = revised(experiment, typed, after);
        return [fresh = original == experiment ? latest : revised(original, typed, after), edited = latest,
                as = gesture](Document& next) { next.revise(fresh, edited, as); };
    }

    int gesture = 0; // negative, unlike that of a drag
    Experiment original, experiment, typed;
    Experiment latest;
};

ModelEditor::ModelEditor(Lab* lab) : QObject(lab), m_lab(lab), m_burst(std::make_shared<Burst>()) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    m_fileSettles.setSingleShot(true);
    m_fileSettles.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (const std::optional<Fault> fault = std::exchange(m_heldFault, std::nullopt))
            showFault(*fault);
        stopAwaiting();
    });
    connect(lab, &Lab::stageChanged, this, &ModelEditor::stopAwaiting);
    connect(&m_fileSettles, &QTimer::timeout, this, &ModelEditor::rereadFile);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, signal, this, [this] { m_fileSettles.start(); });
    connect(lab->controller(), &DocumentController::changed, this, &ModelEditor::follow);
    connect(lab->controller(), &DocumentController::cancelled, this, [this] {
        if (!document().runsText() && error().isEmpty())
            m_lab->panels()->set(&Panels::editor, false); // the user would not have the text take over
    });
}

const Document& ModelEditor::document() const {
    return m_lab->document();
}

bool ModelEditor::editsShown() const {
    return document().experiment().model && document().experiment().model->isTyped();
}

void ModelEditor::follow() {
    const bool isAnother = std::exchange(m_identity, document().identity(textPart)) != document().identity(textPart);
    const bool opens = std::exchange(m_opening, document().opening()) != document().opening();
    const bool isReplaced = std::exchange(m_text, toQt(document().text())) != toQt(document().text()) || isAnother;
    if ((opens || isAnother) && !document().runsText()) {
        stopCompiling(); // the text waits here until the editor is opened again
        m_lab->panels()->set(&Panels::editor, false);
    }
    if (const QString path = toQt(document().file(textPart).path); std::exchange(m_path, path) != path || isAnother) {
        m_fileVersion.reset();
        watch();
    } else if (m_fileVersion && !unsaved()) {
        m_fileSettles.start(); // it was saved over, or the edits were taken back
    }
    if (isReplaced) {
        stopCompiling();
        m_fault = {};
        emit replaced();
    }
    const bool isWanted = document().runsText() || m_lab->panels()->editor;
    if ((isReplaced || (opens && pending())) && isWanted && !document().isCompiled())
        compile();
    emit changed();
}

void ModelEditor::stopCompiling() {
    m_pause.stop();
    m_job.cancel();
    m_heldFault.reset();
    m_isAwaited = false;
}

void ModelEditor::stopAwaiting() {
    m_isAwaited = false;
    emit changed();
}

void ModelEditor::compile(bool continuesBurst) {
    stopCompiling();
    if (!continuesBurst)
        m_burst = std::make_shared<Burst>(Burst{m_burst->gesture - 1});
    startJob();
}

/// One job both compiles and revises, as each return to this thread may have to wait for a frame.
void ModelEditor::startJob() {
    const std::string name = document().runsText() ? document().experiment().model->name() + ".toml"
                                                   : QFileInfo(m_path).fileName().toStdString();
    const auto work = [this, name, before = document(), begun = *m_burst](Job::Promise&) -> Job::Reply {
        try {
            Burst burst = begun;
            const DocumentChange change = burst.changeFor(before, showcased(readModelFile(before.text(), name)));
            return [this, change, before, burst] { run(change, before, burst); };
        } catch (const FileError& error) {
            return [this, fault = Fault{errorText(error, false), error.line(), error.concernsStart()}] {
                showFault(fault);
            };
        }
    };
    m_job.start(work, [this](const QString& text) { showFault({text}); });
    emit changed();
}

void ModelEditor::showFault(Fault fault) {
    if (m_pause.isActive()) {
        m_heldFault = std::move(fault);
        return stopAwaiting();
    }
    m_fault = std::move(fault);
    m_lab->panels()->set(&Panels::editor, true);
    emit changed();
}

/// `change` was worked out for the document as it was `before`, and has left the burst so.
void ModelEditor::run(const DocumentChange& change, const Document& before, const Burst& burst) {
    m_fault = {};
    const auto step = [this, change, before, burst, kept = m_burst] {
        const Document& now = document();
        if (now.identity(textPart) != before.identity(textPart) ||
            (!now.runsText() && now.opening() != before.opening()))
            return;
        if (now.runsText() != before.runsText() || now.experiment() != before.experiment() ||
            now.original() != before.original())
            return startJob();
        *kept = burst;
        if (change)
            m_lab->controller()->change(change);
    };
    m_lab->controller()->whenIdle(step, burst.gesture);
    emit changed();
}

void ModelEditor::show() {
    m_lab->controller()->whenIdle([this] {
        if (m_text.isEmpty() && m_path.isEmpty() && !document().runsText())
            return startFrom(templates().front().toMap()["text"].toString());
        if (!document().isCompiled())
            compile();
        m_lab->panels()->set(&Panels::editor, true);
    });
}

QVariantList ModelEditor::templates() {
    QVariantList all;
    for (const QFileInfo& file : QDir(":/assets/templates").entryInfoList()) {
        const std::string text = readFile(file.filePath());
        all.append(QVariantMap{{"title", words(TomlValue::parse(text, {}).at("title").text())}, {"text", toQt(text)}});
    }
    return all;
}

void ModelEditor::startFrom(const QString& text) {
    const auto read = [text](const Document&) { return readModelText({{}, text.toStdString()}, "model.toml"); };
    const auto opened = [this](const QString& fault) { fault.isEmpty() ? show() : showFault({fault}); };
    m_lab->controller()->prepare(read, {this, opened});
}

void ModelEditor::type(const QString& text) {
    if (std::exchange(m_text, text) == text)
        return;
    m_lab->controller()->changeText([&](Document& document) { document.type(text.toStdString()); });
    compile(m_pause.isActive());
    m_pause.start();
    m_isAwaited = !document().isCompiled();
    emit changed();
}

void ModelEditor::fitStart() {
    static const QRegularExpression format(R"(^[ \t]*"?format"?[ \t]*=.*$)",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    const QString line = "\nstart = \"nearest\" # " + tr("moved onto the constraints");
    const QString text = QString(m_text).insert(std::max<qsizetype>(format.match(m_text).capturedEnd(), 0), line);
    m_lab->controller()->changeText([&](Document& document) { document.type(text.toStdString()); });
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
    if (m_path.isEmpty())
        return;
    watch();
    std::string bytes;
    try {
        bytes = readFile(m_path);
    } catch (const InputError&) {
        return; // it may be in the middle of being replaced, and the text is safe here
    }
    m_fileVersion = bytes == document().file(textPart).bytes ? std::nullopt : std::optional(bytes);
    if (!unsaved() || decodedText(bytes) == document().text())
        takeFileVersion(true);
    emit changed();
}

void ModelEditor::takeFileVersion(bool take) {
    if (const std::optional<std::string> bytes = std::exchange(m_fileVersion, std::nullopt)) {
        m_lab->controller()->changeText([&](Document& document) {
            document.noteTextFile(*bytes);
            if (take)
                document.type(decodedText(*bytes));
        });
    }
}

QString ModelEditor::summary() const {
    if (!editsShown())
        return {};
    const System& system = document().experiment().model->equations()->system();
    std::set<std::string> names; // the rows of one joint or contact count once
    for (const Constraint& constraint : system.constraints())
        names.insert(constraint.name);
    return tr("Running. Coordinates: %1, constraints: %2").arg(system.freedoms().size()).arg(names.size());
}

} // namespace clab
