#pragma once

#include "app/panels/job.h"
#include "core/document/document_files.h"

#include <QFileSystemWatcher>
#include <QTimer>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace clab {

class Lab;

/// Shows the document's model text, and watches its file. Each keystroke compiles the text on a worker: a good one
/// runs at once. A broken one leaves the last good model running, and is complained of only in a pause.
class ModelEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString path MEMBER m_path NOTIFY changed)
    /// Whether the model that is shown has a text to edit.
    Q_PROPERTY(bool editsShown READ editsShown NOTIFY changed)
    Q_PROPERTY(bool unsaved READ unsaved NOTIFY changed)
    Q_PROPERTY(bool pending READ pending NOTIFY changed)
    /// The scene of a keystroke is on its way. Until then, drawing the old one would only hold it up.
    Q_PROPERTY(bool awaited MEMBER m_isAwaited NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)
    /// From 1; or 0 for the file as a whole.
    Q_PROPERTY(int errorLine READ errorLine NOTIFY changed)
    Q_PROPERTY(bool canFitStart READ canFitStart NOTIFY changed)
    /// Another program has changed the file, and there are unsaved edits here.
    Q_PROPERTY(bool conflict READ conflict NOTIFY changed)
    Q_PROPERTY(QString summary READ summary NOTIFY changed)

public:
    explicit ModelEditor(Lab* lab);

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
    bool editsShown() const;
    bool unsaved() const { return document().isUnsaved(Document::Part::Model); }
    bool pending() const { return m_pause.isActive() || m_job.pending(); }
    QString error() const { return m_fault.text; }
    int errorLine() const { return m_fault.line; }
    bool canFitStart() const { return m_fault.concernsStart; }
    bool conflict() const { return m_fileVersion.has_value(); }
    /// "3 coordinates, 2 constraints".
    QString summary() const;

signals:
    void changed();
    /// The text has changed, and not by typing.
    void replaced();

private:
    struct Fault {
        QString text;
        int line = 0;
        bool concernsStart = false;
    };

    struct Burst;

    const Document& document() const;
    void follow();
    void compile(bool continuesBurst = false);
    void startJob();
    void stopCompiling();
    void stopAwaiting();
    void showFault(Fault fault);
    void run(const DocumentChange& change, const Document& before, const Burst& burst);
    void watch();
    void rereadFile();

    Lab* m_lab;
    // The document's, when it was last looked at.
    QString m_text;
    QString m_path;
    int m_identity = 0;
    int m_opening = 0;

    std::optional<std::string> m_fileVersion;
    Fault m_fault;
    std::optional<Fault> m_heldFault; // until the pause
    QTimer m_pause;
    bool m_isAwaited = false;
    std::shared_ptr<Burst> m_burst;
    QTimer m_fileSettles;
    QFileSystemWatcher m_watcher;
    Job m_job;
};

} // namespace clab
