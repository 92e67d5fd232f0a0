#pragma once

#include "app/panels/job.h"
#include "app/plot/live_figure.h"

#include <QTimer>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace clab {

class Lab;

/// The experiment's sweep, while its panel is open. It starts again whenever an edit would change its numbers.
class SweepPanel : public clab::LiveSweepFigure { // in full, for qmllint
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    /// Each with a `name`, a `label` and a `unit`.
    Q_PROPERTY(QVariantList parameters READ parameters NOTIFY changed)
    /// Each with a parameter's `name`, and `from`, `to` and `count` as they are shown.
    Q_PROPERTY(QVariantList axes READ axes NOTIFY changed)
    Q_PROPERTY(int kind READ kind NOTIFY changed)
    Q_PROPERTY(QString subject READ subject NOTIFY changed)
    /// The channels or events that this kind of measure can take, each with a `name` and a `label`.
    Q_PROPERTY(QVariantList subjects READ subjects NOTIFY changed)
    Q_PROPERTY(bool log READ log NOTIFY changed)
    Q_PROPERTY(bool plural READ plural NOTIFY changed)
    Q_PROPERTY(bool wraps READ wraps NOTIFY changed)
    Q_PROPERTY(QString error MEMBER m_error NOTIFY changed)
    Q_PROPERTY(bool running READ running NOTIFY progressed)
    Q_PROPERTY(double progress READ progress NOTIFY progressed)
    Q_PROPERTY(QString status READ status NOTIFY progressed)

public:
    /// A larger sweep would be finer than the screen.
    static constexpr std::size_t mostRuns = 250'000;

    explicit SweepPanel(Lab* lab);

    /// Opens the panel. An experiment without a sweep gets one over its first slider.
    Q_INVOKABLE void show();
    /// Each edits the experiment, or sets `error`. An empty name removes the second parameter.
    Q_INVOKABLE void vary(int axis, const QString& name);
    /// `part` is "from", "to" or "count".
    Q_INVOKABLE void setRange(int axis, const QString& part, const QString& text);
    Q_INVOKABLE void setMeasure(int kind, const QString& subject);
    Q_INVOKABLE void setLog(bool log);

    Q_INVOKABLE void setWraps(bool wraps);
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void restart();
    /// Gives the experiment the parameters of one run, and plays it.
    Q_INVOKABLE void openRun(int run);
    /// Its parameters and its value, or why it has none.
    Q_INVOKABLE QString describe(int run) const;
    void waitUntilDone();

    QVariantList parameters() const;
    QVariantList axes() const;
    int kind() const;
    QString subject() const;
    QVariantList subjects() const { return subjectsFor(kind()); }
    bool log() const;
    bool plural() const { return Measure{static_cast<Measure::Kind>(kind())}.isPlural(); }
    bool wraps() const;
    bool running() const { return m_refresh.isActive() || m_drawing.pending(); }
    double progress() const;
    QString status() const;

    /// Null while there is no sweep.
    std::shared_ptr<const SweepJob> job() const { return m_job; }

signals:
    void changed();
    void progressed();

private:
    void follow();
    void refresh();
    void edit(const std::function<void(Experiment&)>& change, bool opens = false);
    QVariantList subjectsFor(int kind) const;

    Lab* m_lab;
    std::optional<Sweep> m_sweep;
    std::shared_ptr<SweepJob> m_job;
    QString m_error;
    QTimer m_refresh;
    Job m_drawing; // a figure takes a short run, to tell noise from values
};

} // namespace clab
