#pragma once

#include "app/bridge/recovery.h"
#include "app/style/numbers.h"
#include "core/experiment/lesson.h"

#include <QObject>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <utility>

namespace clab {

class Lab;

/// Where experiments come from and go to: the gallery, files, and the open lesson.
/// What can fail returns what went wrong, or nothing.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(QString path MEMBER m_path NOTIFY changed)
    Q_PROPERTY(QString suggestedName READ suggestedName NOTIFY changed)
    Q_PROPERTY(QStringList recentFiles READ recentFiles NOTIFY changed)
    Q_PROPERTY(QString lessonTitle READ lessonTitle WRITE setLessonTitle NOTIFY changed)
    Q_PROPERTY(QString lessonPath MEMBER m_lessonPath NOTIFY changed)
    Q_PROPERTY(QStringList steps READ steps NOTIFY changed)
    Q_PROPERTY(int step MEMBER m_step NOTIFY changed)
    Q_PROPERTY(bool lessonUnsaved READ lessonUnsaved NOTIFY changed)
    Q_PROPERTY(bool canRecover READ canRecover NOTIFY changed)

public:
    explicit Library(Lab* lab);

    /// Each model's `title` and `presets`; each of those has a `title`, a `question` and a `thumbnail`.
    Q_INVOKABLE static QVariantList gallery();
    Q_INVOKABLE void openPreset(int model, int preset);
    /// Each with a `title` and a `path`.
    Q_INVOKABLE static QVariantList shippedLessons();

    /// False too for a file that cannot be read.
    Q_INVOKABLE static bool isLesson(const QString& path);
    Q_INVOKABLE static bool isModel(const QString& path);
    /// An experiment, a lesson or a model file. Throws InputError.
    void load(const QString& path);
    Q_INVOKABLE QString open(const QString& path);
    Q_INVOKABLE QString save(const QString& path);
    Q_INVOKABLE QString saveLesson(const QString& path);
    Q_INVOKABLE QString saveModel(const QString& path);
    QString suggestedName() const;
    static QStringList recentFiles();

    QString lessonTitle() const { return words(m_lesson.title); }
    void setLessonTitle(const QString& title);
    QStringList steps() const;
    bool lessonUnsaved() const { return !m_lesson.experiments.empty() && m_lesson != m_savedLesson; }
    /// Each takes the experiment as it is seen now.
    Q_INVOKABLE void addStep();
    Q_INVOKABLE void replaceStep(int index);
    Q_INVOKABLE void removeStep(int index);
    Q_INVOKABLE void moveStep(int index, int by);
    Q_INVOKABLE void goTo(int index);
    Q_INVOKABLE void closeLesson();
    /// Through the lesson; without one, through the model's presets.
    Q_INVOKABLE void turnPage(int by);

    /// From now on, keeps unsaved work where the next start finds it after a crash.
    Q_INVOKABLE void keepSafe();
    /// For a normal exit. An unsaved lesson or file is kept even then; a preset that was played with is not.
    Q_INVOKABLE void leave();
    bool canRecover() const { return m_recovery && !m_recovery->leftBehind().isEmpty(); }
    Q_INVOKABLE QString recover();
    Q_INVOKABLE void discardRecovery();

signals:
    void changed();
    /// Something went wrong in the background.
    void troubled(const QString& message);

private:
    bool hasStep(int index) const { return index >= 0 && std::cmp_less(index, m_lesson.experiments.size()); }
    void noteUse(const QString& path);
    void copyUnsavedWork();

    Lab* m_lab;
    QString m_path;
    Experiment m_saved;
    Lesson m_lesson;
    Lesson m_savedLesson;
    QString m_lessonPath;
    int m_step = -1;
    std::unique_ptr<Recovery> m_recovery;
    bool m_copyFailed = false;
    QTimer m_soon;
};

} // namespace clab
