#pragma once

#include "app/style/numbers.h"
#include "core/experiment/playhead.h"
#include "core/scene/staging.h"

#include <QObject>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

namespace clab {

using StartSearch = std::function<Settings(const Recipe&)>;

/// What is being shown: results at one time, with the user's layers and viewpoints. Windows and exports share it.
/// A stage serves one model, one count of runs and one observer.
class Stage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes these")
    Q_PROPERTY(QStringList runTitles READ runTitles NOTIFY resultsChanged)
    Q_PROPERTY(QStringList layerNames READ layerNames NOTIFY layersChanged)
    Q_PROPERTY(QStringList layerLabels READ layerLabels NOTIFY layersChanged)
    Q_PROPERTY(QStringList shownLayers READ shownLayers NOTIFY layersChanged)
    Q_PROPERTY(double time READ time NOTIFY timeChanged)
    /// Which runs have their ledger or their constraints off, in words; or nothing.
    Q_PROPERTY(QString fault READ fault NOTIFY resultsChanged)
    Q_PROPERTY(QString notice READ notice NOTIFY timeChanged)
    Q_PROPERTY(bool noticeWarns READ noticeWarns NOTIFY timeChanged)
    Q_PROPERTY(QString gravity READ gravity NOTIFY timeChanged)
    Q_PROPERTY(QString virtualWork READ virtualWork NOTIFY timeChanged)
    Q_PROPERTY(QString reactionPower READ reactionPower NOTIFY timeChanged)

public:
    Stage(std::shared_ptr<const Results> results, Instant instant, QObject* parent);

    bool fits(const Results& results) const;
    /// While `holding`, frames only grow and arrows only shrink.
    void setResults(std::shared_ptr<const Results> results, Instant instant, bool holding);
    void setInstant(Instant instant);

    const Results& results() const { return *m_results; }
    const std::shared_ptr<const Results>& sharedResults() const { return m_results; }
    const Instant& instant() const { return m_instant; }
    double time() const { return m_instant.time; }
    const std::vector<Sample>& samples() const { return m_instant.samples; }
    const Staging& staging() const { return m_staging; }
    QStringList runTitles() const;

    /// Back to the experiment's cameras and layers.
    void resetView() { restore(m_results->experiment().view); }
    /// Keeps the cameras and layers when only the count of runs or the observer has changed.
    void takeViewFrom(const Stage& other);
    void saveTo(ViewSetup& setup) const { m_staging.saveTo(setup); }
    void setViewpoint(std::size_t view, const Viewpoint& viewpoint);
    /// Turns every view but those that the model fixes.
    Q_INVOKABLE void lookFrom(double azimuth, double elevation);
    Q_INVOKABLE void resetCameras();
    void stopFollowing();
    /// Lets a thing of a model file glow, by its name.
    Q_INVOKABLE void mark(const QString& thing);
    /// While a body is dragged, the frame and the scales are frozen.
    void setGrabbed(bool grabbed);

    QStringList layerNames() const;
    QStringList layerLabels() const;
    QStringList shownLayers() const;
    Q_INVOKABLE void showLayer(const QString& name, bool shown);

    QString fault() const;
    QString notice() const { return m_notice; }
    bool noticeWarns() const { return m_noticeWarns; }
    /// "g = 10 m/s²", or nothing for a model without it.
    QString gravity() const;
    /// One line for a screen reader, with the values of the arrows.
    Q_INVOKABLE QString description() const;
    /// R·δr and R·v of the first run, with their units.
    QString virtualWork() const;
    QString reactionPower() const;

signals:
    void resultsChanged();
    void layersChanged();
    void restaged();
    void timeChanged();
    void grabbedChanged(bool grabbed);
    /// Asks for new starting values of the first run. Finding them is work for another thread.
    void startDragged(const clab::StartSearch& solve);

private:
    const Footage& footage() const { return m_staging.footage(); }
    void restore(const ViewSetup& setup);
    void chooseNotice();
    bool isListed(const Picture::Layer& layer) const;

    std::shared_ptr<const Results> m_results;
    Instant m_instant;
    Staging m_staging;
    bool m_grabbed = false;
    QString m_notice;
    bool m_noticeWarns = false;
};

} // namespace clab
