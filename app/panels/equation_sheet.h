#pragma once

#include "app/panels/job.h"
#include "app/scene/stage.h"
#include "app/typeset/equation_line.h"
#include "core/analysis/classification.h"

#include <QPointer>
#include <QQmlListProperty>

namespace clab {

/// What the Equations panel shows of one run: its textbook lines, the kinds of its constraints, and its ledger.
class EquationSheet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(clab::Stage* stage READ stage WRITE setStage NOTIFY sourceChanged)
    Q_PROPERTY(int run READ run WRITE setRun NOTIFY sourceChanged)
    Q_PROPERTY(QQmlListProperty<clab::EquationLine> lines READ lineList NOTIFY linesChanged)
    Q_PROPERTY(QString idealizations MEMBER m_idealizations NOTIFY linesChanged)
    Q_PROPERTY(bool classifying READ classifying NOTIFY classified)
    Q_PROPERTY(QString freedom MEMBER m_freedom NOTIFY classified)
    Q_PROPERTY(QStringList constraintNames MEMBER m_constraintNames NOTIFY classified)
    Q_PROPERTY(QStringList constraintKinds MEMBER m_constraintKinds NOTIFY classified)
    Q_PROPERTY(QStringList ledgerLabels MEMBER m_ledgerLabels NOTIFY ledgerScaled)
    Q_PROPERTY(QList<int> ledgerIdeas MEMBER m_ledgerIdeas NOTIFY ledgerScaled)
    Q_PROPERTY(QString widestLedgerValue MEMBER m_widestLedgerValue NOTIFY ledgerScaled)
    /// Where zero and each entry lie along the bars, from 0 to 1.
    Q_PROPERTY(double ledgerZero READ ledgerZero NOTIFY ledgerScaled)
    Q_PROPERTY(QList<double> ledgerEnds MEMBER m_ledgerEnds NOTIFY ledgerChanged)
    Q_PROPERTY(QStringList ledgerValues MEMBER m_ledgerValues NOTIFY ledgerChanged)

public:
    using QObject::QObject;

    Stage* stage() const { return m_stage; }
    void setStage(Stage* stage);
    int run() const { return m_run; }
    void setRun(int run);

    QQmlListProperty<EquationLine> lineList() { return {this, &m_lines}; }
    bool classifying() const { return m_job.pending(); }
    double ledgerZero() const { return along(0); }

signals:
    void sourceChanged();
    void linesChanged();
    void classified();
    void ledgerScaled();
    void ledgerChanged();

private:
    void refresh();
    void takeResults(const Recording& recording);
    void scaleLedger(const Recording& recording);
    void classify(const State& state);
    void show(const Equations& equations, const Phase& phase, const Classification& found);
    double along(double energy) const;

    QPointer<Stage> m_stage;
    int m_run = 0;
    std::shared_ptr<const Results> m_results;
    const Recording* m_recording = nullptr;
    std::shared_ptr<const Equations> m_equations;
    std::optional<Phase> m_phase;

    QList<EquationLine*> m_lines;
    QString m_idealizations;
    QString m_freedom;
    QStringList m_constraintNames;
    QStringList m_constraintKinds;

    std::vector<std::size_t> m_ledgerChannels;
    Interval m_ledgerRange;
    QuantityFormat m_ledgerFormat;
    QString m_widestLedgerValue;
    QStringList m_ledgerLabels;
    QList<int> m_ledgerIdeas;
    QList<double> m_ledgerEnds;
    QStringList m_ledgerValues;
    Job m_job;
};

} // namespace clab
