#include "app/bridge/library.h"

#include "app/bridge/lab.h"
#include "app/bridge/model_editor.h"
#include "app/export/output_file.h"
#include "core/built_in/model_list.h"
#include "core/catalogue/gallery.h"
#include "core/experiment_files/experiment_reader.h"
#include "core/experiment_files/experiment_writer.h"
#include "core/experiment_files/presets.h"

#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace clab {
namespace {

constexpr const char* draftName = "model.toml";

/// Qt would write over what it cannot read. Returns what to tell the user, or nothing.
QString setAsideDamagedSettings() {
    QSettings settings;
    QFile file(settings.fileName());
    const bool isText =
        !file.open(QIODevice::ReadOnly) || !file.readAll().contains('\0') || file.fileName().endsWith(".plist");
    if (settings.status() != QSettings::FormatError && isText)
        return {};
    const QString copy = settings.fileName() + ".damaged";
    QFile::remove(copy);
    file.rename(copy);
    settings.clear();
    return Library::tr("The settings could not be read, so they start afresh. The old file is %1")
        .arg(QDir::toNativeSeparators(copy));
}

QString faultOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

} // namespace

Library::Library(Lab* lab) : QObject(lab), m_lab(lab) {
    m_soon.setSingleShot(true);
    m_soon.setInterval(500);
    connect(&m_soon, &QTimer::timeout, this, &Library::copyUnsavedWork);
    connect(lab, &Lab::edited, &m_soon, qOverload<>(&QTimer::start));
    connect(lab->modelEditor(), &ModelEditor::changed, &m_soon, qOverload<>(&QTimer::start));
    connect(this, &Library::changed, &m_soon, qOverload<>(&QTimer::start));
    connect(lab, &Lab::opened, this, [this] {
        // Reset opens the same file again; anything else must not be saved over it.
        if (m_lab->original() != m_saved)
            m_path.clear();
        if (m_path.isEmpty())
            m_saved = m_lab->original();
        emit changed();
    });
}

QVariantList Library::gallery() {
    QVariantList models;
    for (std::size_t shelf = 0; shelf < shelfTitles().size(); ++shelf) {
        QVariantList presets;
        for (const auto& [name, experiment] : presetsOnShelf(shelf)) {
            const std::string folder = experiment.model->isTyped() ? "example" : experiment.model->name();
            presets.append(
                QVariantMap{{"title", words(experiment.title)},
                            {"question", words(experiment.question)},
                            {"thumbnail", QString("qrc:/assets/thumbnails/%1_%2.png").arg(toQt(folder), toQt(name))}});
        }
        models.append(QVariantMap{{"title", words(shelfTitles()[shelf])}, {"presets", presets}});
    }
    return models;
}

void Library::openPreset(int model, int preset) {
    const Experiment experiment = presetsOnShelf(model).at(preset).experiment;
    m_lab->open(experiment, experiment);
}

QVariantList Library::shippedLessons() {
    QVariantList lessons;
    for (const QFileInfo& file : QDir(":/assets/lessons").entryInfoList()) {
        const Lesson lesson =
            std::get<Lesson>(readExperimentOrLesson(readFile(file.filePath()), file.fileName().toStdString()));
        lessons.append(QVariantMap{{"title", words(lesson.title)}, {"path", file.filePath()}});
    }
    return lessons;
}

bool Library::isLesson(const QString& path) {
    bool found = false;
    faultOf([&] { found = std::holds_alternative<Lesson>(readExperimentOrLesson(readFile(path), {})); });
    return found;
}

bool Library::isModel(const QString& path) {
    bool found = false;
    faultOf([&] { found = holdsModel(readFile(path)); });
    return found;
}

void Library::load(const QString& path) {
    const std::string bytes = readFile(path);
    if (holdsModel(bytes)) {
        m_lab->modelEditor()->load(path, bytes);
        return;
    }
    const auto content = readExperimentOrLesson(bytes, QFileInfo(path).fileName().toStdString());
    const bool isShipped = path.startsWith(':');
    if (const auto* lesson = std::get_if<Lesson>(&content)) {
        m_lesson = m_savedLesson = *lesson;
        m_lessonPath = isShipped ? QString() : QFileInfo(path).absoluteFilePath();
        goTo(0);
    } else {
        m_lab->open(std::get<Experiment>(content), std::get<Experiment>(content));
        m_path = QFileInfo(path).absoluteFilePath();
    }
    emit changed();
}

QString Library::open(const QString& path) {
    return faultOf([&] {
        load(path);
        noteUse(path);
    });
}

QString Library::save(const QString& path) {
    return faultOf([&] {
        const Experiment experiment = m_lab->snapshot();
        writeFile(path, writeExperiment(experiment));
        m_lab->markSaved(experiment);
        m_saved = experiment;
        m_path = path;
        noteUse(path);
    });
}

QString Library::saveLesson(const QString& path) {
    return faultOf([&] {
        writeFile(path, writeLesson(m_lesson));
        m_savedLesson = m_lesson;
        m_lessonPath = path;
        noteUse(path);
    });
}

QString Library::saveModel(const QString& path) {
    return faultOf([&] {
        m_lab->modelEditor()->save(path);
        noteUse(path);
    });
}

QString Library::suggestedName() const {
    static const QRegularExpression awkward("[^\\w]+", QRegularExpression::UseUnicodePropertiesOption);
    const Experiment& experiment = m_lab->experiment();
    return experiment.model ? toQt(experiment.model->isTyped() ? experiment.title
                                                               : experiment.model->name() + " " + experiment.title)
                                  .toLower()
                                  .replace(awkward, " ")
                                  .trimmed()
                                  .replace(' ', '-')
                            : QString();
}

QStringList Library::recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void Library::noteUse(const QString& path) {
    constexpr int mostRecent = 6;
    QStringList recent = recentFiles();
    if (!path.startsWith(':'))
        recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue("recentFiles", recent.mid(0, mostRecent));
    emit changed();
}

void Library::setLessonTitle(const QString& title) {
    m_lesson.title = title.toStdString();
    emit changed();
}

QStringList Library::steps() const {
    QStringList titles;
    for (const Experiment& experiment : m_lesson.experiments)
        titles.append(words(experiment.model->description().title) +
                      (experiment.title.empty() || experiment.title == experiment.model->description().title
                           ? ""
                           : ": " + words(experiment.title)));
    return titles;
}

void Library::addStep() {
    m_lesson.experiments.push_back(m_lab->snapshot());
    m_step = static_cast<int>(m_lesson.experiments.size()) - 1;
    emit changed();
}

void Library::replaceStep(int index) {
    if (!hasStep(index))
        return;
    m_lesson.experiments.at(index) = m_lab->snapshot();
    m_step = index;
    emit changed();
}

void Library::removeStep(int index) {
    if (!hasStep(index))
        return;
    m_lesson.experiments.erase(m_lesson.experiments.begin() + index);
    m_step -= index <= m_step ? 1 : 0;
    emit changed();
}

void Library::moveStep(int index, int by) {
    const int other = index + by;
    if (!hasStep(index) || !hasStep(other))
        return;
    std::swap(m_lesson.experiments.at(index), m_lesson.experiments.at(other));
    if (m_step == index || m_step == other)
        m_step = index + other - m_step;
    emit changed();
}

void Library::goTo(int index) {
    if (!hasStep(index))
        return;
    m_step = index;
    m_lab->open(m_lesson.experiments[index], m_lesson.experiments[index]);
}

void Library::closeLesson() {
    m_lesson = m_savedLesson = {};
    m_lessonPath.clear();
    m_step = -1;
    emit changed();
}

void Library::turnPage(int by) {
    const int preset = m_lab->presetIndex() + by;
    if (!m_lesson.experiments.empty())
        goTo(m_step + by);
    else if (m_lab->presetIndex() >= 0 && preset >= 0 && preset < m_lab->presetTitles().size())
        m_lab->choosePreset(preset);
}

void Library::keepSafe() {
    if (const QString message = setAsideDamagedSettings(); !message.isEmpty())
        QTimer::singleShot(0, this, [this, message] { emit troubled(message); });
    m_recovery =
        std::make_unique<Recovery>(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved");
    emit changed();
}

void Library::copyUnsavedWork() {
    if (!m_recovery)
        return;
    const QString fault = faultOf([this] {
        m_recovery->keep("experiment.toml", m_lab->experiment() != m_saved ? writeExperiment(m_lab->snapshot()) : "");
        m_recovery->keep(draftName, m_lab->modelEditor()->unsaved() ? m_lab->modelEditor()->text().toStdString() : "");
        m_recovery->keep("lesson.toml", lessonUnsaved() ? writeLesson(m_lesson) : "");
    });
    if (!std::exchange(m_copyFailed, !fault.isEmpty()) && m_copyFailed)
        emit troubled(tr("Unsaved work is not safe from a crash: %1").arg(fault));
}

void Library::leave() {
    copyUnsavedWork();
    if (m_recovery && m_path.isEmpty())
        m_recovery->keep("experiment.toml", "");
    m_recovery.reset();
}

QString Library::recover() {
    return faultOf([this] {
        const QStringList paths = m_recovery->leftBehind();
        for (const QString& path : paths)
            if (!path.endsWith(draftName))
                load(path);
        for (const QString& path : paths.filter(draftName))
            m_lab->modelEditor()->restore(toQt(readFile(path)));
        // It is all still unsaved.
        m_path.clear();
        m_lessonPath.clear();
        m_saved = {};
        m_savedLesson = {};
        copyUnsavedWork();
        discardRecovery();
    });
}

void Library::discardRecovery() {
    m_recovery->discardLeftBehind();
    emit changed();
}

} // namespace clab
