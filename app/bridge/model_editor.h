#pragma once

#include "app/bridge/worker.h"
#include "core/experiment/experiment.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace clab {

class Lab;

/// The text of a typed model and its file. Each pause in typing compiles the text on a worker: a good one goes to the
/// lab, and a broken one leaves the last good model running.
class ModelEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString path MEMBER m_path NOTIFY changed)
    Q_PROPERTY(bool unsaved READ unsaved NOTIFY changed)
    Q_PROPERTY(bool pending READ pending NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)
    /// From 1; or 0 for the file as a whole.
    Q_PROPERTY(int errorLine READ errorLine NOTIFY changed)
    Q_PROPERTY(bool canFitStart READ canFitStart NOTIFY changed)
    /// Another program has changed the file, and there are unsaved edits here.
    Q_PROPERTY(bool conflict READ conflict NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    explicit ModelEditor(Lab* lab);

    /// Opens a model file, and watches it. One with a fault opens in the editor.
    void load(const QString& path, std::string_view bytes);
    /// Takes back a draft that was never saved.
    void restore(const QString& text);
    /// Throws WorkError.
    void save(const QString& path);

    /// Opens the editor on the typed model; without one, on the last draft or the first template.
    Q_INVOKABLE void show();
    /// Each with a `title` and a `text`.
    Q_INVOKABLE static QVariantList templates();
    Q_INVOKABLE void startFrom(const QString& text);
    Q_INVOKABLE void type(const QString& text);
    Q_INVOKABLE void fitStart();
    /// Settles a conflict.
    Q_INVOKABLE void takeFileVersion(bool take);

    QString text() const { return m_text; }
    bool unsaved() const { return m_text != m_savedText; }
    bool pending() const { return m_pause.isActive() || m_delivered != m_ticket; }
    QString error() const { return m_outcome.error; }
    int errorLine() const { return m_outcome.line; }
    bool canFitStart() const { return m_outcome.concernsStart; }
    bool conflict() const { return m_fileVersion.has_value(); }
    /// "3 coordinates, 2 constraints".
    QString summary() const;

signals:
    void changed();
    /// The text has changed, and not by typing.
    void replaced();

private:
    struct Outcome {
        std::optional<Experiment> before; // what the text that is running gives on its own
        std::optional<Experiment> after;
        QString error;
        int line = 0;
        bool concernsStart = false;
    };

    static Outcome compile(const std::string& text, const std::string& name,
                           const std::shared_ptr<const Model>& running);
    std::string fileName() const;
    bool isRunning() const;
    void compileSoon();
    void take(Outcome outcome);
    void begin(const QString& text, const QString& path);
    void replace(const QString& text);
    void followLab();
    void watch();
    void rereadFile();

    Lab* m_lab;
    QString m_text;
    QString m_savedText;
    QString m_path;
    std::string m_name = "model";
    std::optional<QString> m_fileVersion;
    Outcome m_outcome;
    std::vector<std::weak_ptr<const Model>> m_versions; // that this text has given, so that undo stays with its file
    std::shared_ptr<const Model> m_followed;            // the lab's, when it was last looked at

    QTimer m_pause;
    QTimer m_fileSettles;
    QFileSystemWatcher m_watcher;
    quint64 m_ticket = 0;
    quint64 m_delivered = 0;
    Worker m_worker; // last, so that it stops before what its jobs use is gone
};

} // namespace clab
