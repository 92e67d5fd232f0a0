#pragma once

#include "app/panels/job.h"
#include "app/style/numbers.h"
#include "core/document/document_files.h"

#include <QPointer>
#include <QtQml/qqmlregistration.h>

#include <deque>

namespace clab {

/// The one way to change the document. Changes take their turn, their slow part runs on a worker, and one that would
/// lose work waits for the user's word.
class DocumentController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString answer READ answer NOTIFY changed)
    /// Whether an edit may have made the answer untrue.
    Q_PROPERTY(bool answerIsDoubtful READ answerIsDoubtful NOTIFY changed)
    Q_PROPERTY(bool modified READ modified NOTIFY changed)
    Q_PROPERTY(bool unsaved READ unsaved NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    /// Whether a change waits, because it would lose the part `atRisk`.
    Q_PROPERTY(bool asking READ asking NOTIFY askingChanged)
    Q_PROPERTY(Part atRisk READ atRisk NOTIFY askingChanged)

public:
    /// Document::Part, for QML.
    enum class Part { Model, Experiment, Lesson };
    Q_ENUM(Part)

    /// Runs on the worker, with a copy of the document.
    using Preparation = std::function<DocumentChange(Document)>;
    /// Hears what went wrong, or nothing once the change is made. Without a listener, `troubled` tells of a fault.
    struct Done {
        QPointer<QObject> listener;
        std::function<void(const QString&)> hear;
    };

    using QObject::QObject;

    const Document& document() const { return m_document; }
    const std::vector<Recipe>& recipes() const { return m_recipes; }
    bool busy() const { return m_job.pending() || !m_queue.empty(); }

    /// Once the earlier changes are made. It takes the place of a last step of the same `gesture`, other than 0.
    void whenIdle(std::function<void()> step, int gesture = 0);
    /// For a change that is quick.
    void change(const DocumentChange& change, const Done& done = {});
    void prepare(const Preparation& preparation, const Done& done = {}, int gesture = 0);
    /// Out of turn, and so only for the model's text, which no other change builds on.
    void changeText(const DocumentChange& change);
    /// `change` runs on the worker. If it throws, or a run cannot start, everything stays as it was.
    void edit(const std::function<void(Experiment&)>& change, const Done& done = {}, int gesture = 0);
    /// Shows `experiment`, which reads "modified" where it differs from `original`.
    void open(const Experiment& original, const Experiment& experiment);
    /// The camera, the layers, the zoom and the speed belong to a lesson's step. Before one is left, `seen` says how it
    /// is seen, unless that is as it was on arrival.
    void watchView(std::function<std::optional<Experiment>()> seen) { m_seen = std::move(seen); }

    /// Drops the changes that are not made yet.
    void stop();

    /// Takes back all edits.
    Q_INVOKABLE void reset() { change(&Document::reset); }
    Q_INVOKABLE void undo() { travel(&Document::undo); }
    Q_INVOKABLE void redo() { travel(&Document::redo); }
    /// Whether the window may close now. If not, `closed` follows once it may.
    Q_INVOKABLE bool close();

    bool asking() const { return m_question.has_value(); }
    Part atRisk() const { return static_cast<Part>(m_atRisk); }
    /// The three answers. The first is for after saving.
    void goOn();
    Q_INVOKABLE void discard();
    Q_INVOKABLE void cancel();

    QString title() const;
    QString answer() const { return words(m_document.experiment().answer); }
    bool answerIsDoubtful() const;
    /// The one that saving would keep.
    QString keptAnswer() const { return answerIsDoubtful() && !m_document.isOwnWork() ? QString() : answer(); }
    bool modified() const { return m_modified; }
    bool unsaved() const { return !m_document.lostTo({}).empty(); }
    bool canUndo() const { return m_document.canUndo(); }
    bool canRedo() const { return m_document.canRedo(); }

signals:
    void changed();
    void busyChanged();
    void askingChanged();
    void cancelled();
    void closed();
    void troubled(const QString& message);

private:
    struct Proposal {
        DocumentChange change; // none for closing
        Done done;
        std::vector<Document::Part> discarded;
    };

    void travel(const DocumentChange& step);
    void propose(const Proposal& proposal);
    void adopt(Document next);
    void tell(const Done& done, const QString& fault);
    void continueQueue();

    Document m_document;
    std::function<std::optional<Experiment>()> m_seen;
    std::vector<Recipe> m_recipes;
    bool m_modified = false;
    bool m_closed = false;
    std::optional<Proposal> m_question;
    Document::Part m_atRisk = Document::Part::Experiment;
    std::deque<std::pair<std::function<void()>, int>> m_queue;
    Job m_job;
};

} // namespace clab
