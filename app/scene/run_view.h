#pragma once

#include "app/scene/moment.h"
#include "app/scene/stretch.h"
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
    void setResults(std::shared_ptr<const Results> results, Stretch stretch);
    Sample moveTo(Sample sample);
    const Picture& picture() const { return m_results->presentation(m_index).picture; }

    int index() const { return m_index; }
    QString label() const;
    /// Where this run's origin is drawn.
    QVector3D lane() const;
    /// Whether it is drawn faintly, as a later run in the same place as the first.
    bool isGhost() const { return m_index > 0 && lane().isNull(); }
    Moment now() const { return m_now; }
    /// The seconds that it takes to play from the start of the recording to a time, at the run's usual pace.
    double playingTimeAt(double time) const { return (time - m_results->from()) / m_pace; }
    /// That, for the present.
    double elapsed() const { return m_elapsed; }
    const Recording& recording() const { return m_results->recordings()[m_index]; }

    /// A slot of the picture at one of its samples, as it is drawn.
    double recorded(Slot slot, std::size_t sample) const { return m_stretch(slot, recording().slot(slot)[sample]); }

    /// For each channel, its least (x) and greatest (y) value over the recording.
    QVariantMap ranges() const;

signals:
    void resultsChanged();
    void nowChanged();

private:
    int m_index;
    std::shared_ptr<const Results> m_results;
    Stretch m_stretch;
    double m_pace = 1;
    Moment m_now;
    double m_elapsed = 0;
};

} // namespace clab
