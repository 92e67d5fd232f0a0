#pragma once

#include "app/scene/run_view.h"
#include "app/scene/viewpoint.h"
#include "core/experiment/playhead.h"

#include <QQmlListProperty>
#include <QUrl>

namespace clab {

/// All that a scene draws: the runs at the present time, the viewpoints, the layers and the notices.
/// A stage serves one model and one count of runs, so a scene never sees names that are not its own.
class Stage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes these")
    Q_PROPERTY(QUrl scene READ scene CONSTANT)
    Q_PROPERTY(QQmlListProperty<clab::RunView> runs READ runList CONSTANT)
    Q_PROPERTY(clab::RunView* lead READ lead CONSTANT)
    Q_PROPERTY(QStringList runTitles READ runTitles NOTIFY resultsChanged)
    Q_PROPERTY(QStringList layerNames READ layerNames NOTIFY layersChanged)
    Q_PROPERTY(QStringList layerLabels READ layerLabels NOTIFY layersChanged)
    Q_PROPERTY(QStringList shownLayers READ shownLayers NOTIFY layersChanged)
    Q_PROPERTY(double time READ time NOTIFY timeChanged)
    /// Which runs have their ledger or their constraints off, in words; or nothing.
    Q_PROPERTY(QString fault READ fault NOTIFY timeChanged)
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
    /// Back to the experiment's camera and layers.
    void resetView();
    /// Keeps the cameras and layers when only the count of runs has changed.
    void takeViewFrom(const Stage& other);
    /// Writes the present cameras and layers.
    void saveTo(ViewSetup& setup) const;

    /// A stroboscopic picture needs a camera that stands still.
    bool follows() const { return m_follows; }
    void stopFollowing();
    /// While a body is dragged, the frame and the scales are frozen.
    bool grabbed() const { return m_grabbed; }
    void setGrabbed(bool grabbed);

    const Results& results() const { return *m_results; }
    const std::shared_ptr<const Results>& sharedResults() const { return m_results; }
    const Stretch& stretch() const { return m_stretch; }
    double time() const { return m_instant.time; }
    const Instant& instant() const { return m_instant; }
    const std::vector<Sample>& samples() const { return m_samples; }
    SlotValues slotValues(std::size_t run) const;
    const HiddenLayers& hiddenLayers() const { return m_hidden; }

    /// scenes/NameScene.qml, from the model's name; or the one that all typed models share.
    QUrl scene() const;
    const QList<RunView*>& runs() const { return m_runs; }
    QQmlListProperty<RunView> runList() { return {this, &m_runs}; }
    RunView* lead() const { return m_runs.front(); }
    Q_INVOKABLE clab::Viewpoint* viewpoint(const QString& name) const;
    const QList<Viewpoint*>& viewpoints() const { return m_viewpoints; }
    /// Turns every view but those that the model fixes.
    Q_INVOKABLE void lookFrom(double azimuth, double elevation);
    Q_INVOKABLE void resetCameras();

    QStringList runTitles() const;
    QStringList layerNames() const { return m_layerNames; }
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
    void timeChanged();
    void grabbedChanged(bool grabbed);
    /// Asks for new starting values of the first run.
    void startDragged(const clab::Settings& values);

private:
    const Picture& picture() const;
    void sample();
    void chooseNotice();
    bool adoptLayers();
    void announceFrames();

    std::shared_ptr<const Results> m_results;
    QList<RunView*> m_runs;
    QList<Viewpoint*> m_viewpoints;
    bool m_follows = true;
    bool m_grabbed = false;
    HiddenLayers m_hidden;
    QStringList m_layerNames;
    QuantityFormat m_powerFormat;
    Stretch m_stretch;
    Instant m_instant;
    std::vector<Sample> m_samples;
    QString m_notice;
    bool m_noticeWarns = false;
};

} // namespace clab
