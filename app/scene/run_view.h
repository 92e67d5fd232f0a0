#pragma once

#include "app/scene/moment.h"
#include "core/experiment/results.h"

#include <QVariantMap>

namespace clab {

/// One run of the experiment, as a scene sees it.
class RunView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Stage makes these")
    Q_PROPERTY(int index READ index CONSTANT)
    Q_PROPERTY(QString label READ label NOTIFY resultsChanged)
    Q_PROPERTY(QVector3D lane READ lane NOTIFY resultsChanged)
    Q_PROPERTY(bool isGhost READ isGhost NOTIFY resultsChanged)
    Q_PROPERTY(QVariant ranges READ ranges NOTIFY resultsChanged)
    Q_PROPERTY(clab::Moment now READ now NOTIFY nowChanged)
    Q_PROPERTY(double elapsed READ elapsed NOTIFY nowChanged)

public:
    RunView(int index, QObject* parent) : QObject(parent), m_index(index) {}

    /// Neither tells anyone, so that the stage can first bring everything up to date.
    void setResults(std::shared_ptr<const Results> results);
    Sample moveTo(double time);

    const State& stateAt(double time) { return m_run->stateAt(time); }
    std::string warningAt(double time) { return m_run->warningAt(time); }

    int index() const { return m_index; }
    QString label() const;
    /// Where this run's origin is drawn.
    QVector3D lane() const;
    /// Whether it is drawn faintly, as a later run in the same place as the first.
    bool isGhost() const { return m_index > 0 && lane().isNull(); }
    Moment now() const { return m_now; }
    /// The time since the start of the recording.
    double elapsed() const { return m_elapsed; }
    const Recording& recording() const { return m_results->recordings()[m_index]; }

    /// For each channel, its least (x) and greatest (y) value over the recording.
    QVariantMap ranges() const;

signals:
    void resultsChanged();
    void nowChanged();

private:
    int m_index;
    std::shared_ptr<const Results> m_results;
    std::optional<Run> m_run;
    Moment m_now;
    double m_elapsed = 0;
};

} // namespace clab
