#pragma once

#include "app/panels/job.h"
#include "app/panels/ledger_panel.h"
#include "app/panels/theory_lists.h"
#include "app/scene/stage.h"
#include "app/typeset/equation_line.h"

#include <QPointer>
#include <QQmlListProperty>

namespace clab {

/// What the theory panel shows of one run. It derives that on another thread, for each phase that the run comes to.
class EquationSheet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(int run READ run WRITE setRun NOTIFY sourceChanged)
    Q_PROPERTY(bool pending READ pending NOTIFY pendingChanged)
    Q_PROPERTY(QQmlListProperty<clab::EquationLine> lines READ lineList NOTIFY linesChanged)
    /// By the number of a section: its title, and why something in it is not written out.
    Q_PROPERTY(QStringList titles READ titles CONSTANT)
    Q_PROPERTY(QStringList notes MEMBER m_notes NOTIFY derived)
    Q_PROPERTY(QString idealizations MEMBER m_idealizations NOTIFY derived)
    /// The count of freedoms, or why nothing could be derived.
    Q_PROPERTY(QString freedom MEMBER m_freedom NOTIFY derived)
    Q_PROPERTY(QStringList constraintNames MEMBER m_constraintNames NOTIFY derived)
    Q_PROPERTY(QStringList constraintKinds MEMBER m_constraintKinds NOTIFY derived)
    Q_PROPERTY(clab::LedgerPanel* ledger READ ledger CONSTANT)
    Q_PROPERTY(clab::TheoryLists* lists READ lists CONSTANT)

public:
    using QObject::QObject;

    /// Nothing is worked out without one.
    void setStage(Stage* stage);
    int run() const { return m_run; }
    void setRun(int run);
    bool pending() const { return m_job.pending(); }

    QQmlListProperty<EquationLine> lineList() { return {this, &m_lines}; }
    static QStringList titles();
    LedgerPanel* ledger() { return &m_ledger; }
    TheoryLists* lists() { return &m_lists; }
    /// All the lines that hold now, as EquationLine::copy() does one.
    Q_INVOKABLE void copy(bool asLatex, bool withSteps) const;

signals:
    void sourceChanged();
    void pendingChanged();
    void linesChanged();
    void derived();

private:
    struct Derived;

    void refresh();
    void derive(const MotionPoint& point);
    void receive(const std::shared_ptr<const Derived>& found);
    void show(const std::shared_ptr<const Derived>& found);
    void setLines(QList<EquationLine*> lines);

    QPointer<Stage> m_stage;
    int m_run = 0;
    std::shared_ptr<const Results> m_results;
    const Recording* m_recording = nullptr;
    std::optional<std::pair<Recipe, double>> m_subject;  // with its duration
    std::vector<std::shared_ptr<const Derived>> m_known; // of that
    std::optional<State> m_asked;
    std::shared_ptr<const Derived> m_shown; // which may be of an earlier subject with the same equations
    QList<EquationLine*> m_lines;
    QStringList m_notes;
    QString m_idealizations;
    QString m_freedom;
    QStringList m_constraintNames;
    QStringList m_constraintKinds;
    LedgerPanel m_ledger{this};
    TheoryLists m_lists{this};
    Job m_job;
};

} // namespace clab
