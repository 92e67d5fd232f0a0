#pragma once

#include "app/bridge/graph_list.h"
#include "app/bridge/parameter_list.h"
#include "app/bridge/playback.h"
#include "app/bridge/solver.h"
#include "app/scene/stage.h"

namespace clab {

/// The open experiment. It takes edits, has them computed, and hands the results and the time to the panels.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes this")
    Q_PROPERTY(clab::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(clab::ParameterList* parameters READ parameters CONSTANT)
    Q_PROPERTY(clab::GraphList* graphs READ graphs CONSTANT)
    Q_PROPERTY(clab::Stage* stage READ stage NOTIFY stageChanged)
    Q_PROPERTY(QStringList modelTitles READ modelTitles CONSTANT)
    Q_PROPERTY(int modelIndex READ modelIndex NOTIFY opened)
    Q_PROPERTY(QStringList presetTitles READ presetTitles NOTIFY opened)
    Q_PROPERTY(int presetIndex READ presetIndex NOTIFY opened)
    Q_PROPERTY(QString title READ title NOTIFY opened)
    Q_PROPERTY(QString question READ question NOTIFY opened)
    Q_PROPERTY(QString answer READ answer NOTIFY opened)
    Q_PROPERTY(bool modified READ modified NOTIFY edited)
    Q_PROPERTY(bool answerShown MEMBER m_answerShown NOTIFY answerShownChanged)
    Q_PROPERTY(bool equationsShown MEMBER m_equationsShown NOTIFY panelsChanged)
    Q_PROPERTY(bool multipliersShown MEMBER m_multipliersShown NOTIFY panelsChanged)
    Q_PROPERTY(bool dragging READ dragging WRITE setDragging NOTIFY draggingChanged)
    Q_PROPERTY(bool busy READ busy NOTIFY statusChanged)
    Q_PROPERTY(double progress READ progress NOTIFY statusChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY statusChanged)

public:
    explicit Lab(QObject* parent = nullptr);

    /// Shows `experiment`, which reads "modified" where it differs from `original`. Throws InputError.
    void open(const Experiment& original, const Experiment& experiment);
    /// Applies a change to the experiment. On InputError, which is passed on, everything stays as it was.
    void edit(const std::function<void(Experiment&)>& change);
    /// Runs the event loop until what is shown is up to date.
    void waitForResults();

    const Experiment& experiment() const { return m_experiment; }
    /// What is shown, which may lag behind the experiment. Null at first.
    const std::shared_ptr<const Results>& results() const { return m_results; }

    Playback* playback() { return &m_playback; }
    ParameterList* parameters() { return &m_parameters; }
    GraphList* graphs() { return &m_graphs; }
    Stage* stage() const { return m_stage; }

    static QStringList modelTitles();
    int modelIndex() const;
    QStringList presetTitles() const;
    int presetIndex() const;
    QString title() const;
    QString question() const;
    QString answer() const { return toQt(m_original.answer); }
    bool modified() const { return m_modified; }
    /// While a slider is held, scales hold and the curves from before stay.
    bool dragging() const { return m_dragging; }
    void setDragging(bool dragging);
    bool busy() const { return m_solver.busy(); }
    /// Of a computation that takes a noticeable time; negative otherwise.
    double progress() const { return busy() ? m_progress : -1; }
    QString problem() const { return m_problem; }

    Q_INVOKABLE void chooseModel(int index);
    Q_INVOKABLE void choosePreset(int index);
    /// Takes back all edits.
    Q_INVOKABLE void reset();

signals:
    void opened();
    void edited();
    void stageChanged();
    void answerShownChanged();
    void panelsChanged();
    void draggingChanged();
    void statusChanged();

private:
    void accept(Experiment experiment);
    std::pair<double, double> stretchToShow() const;
    void compute();
    void receive(const std::shared_ptr<const Results>& results);
    void showResults();
    void showTime();
    void setAnswerShown(bool shown);

    Experiment m_original;
    Experiment m_experiment;
    std::vector<Experiment> m_presets;
    std::shared_ptr<const Results> m_results;
    std::pair<double, double> m_stretch;
    bool m_justOpened = false;
    bool m_modified = false;
    bool m_answerShown = false;
    bool m_equationsShown = false;
    bool m_multipliersShown = false;
    bool m_dragging = false;
    double m_progress = -1;
    QString m_problem;

    Playback m_playback{this};
    ParameterList m_parameters;
    GraphList m_graphs{this};
    Stage* m_stage = nullptr;
    Solver m_solver{this};
};

} // namespace clab
