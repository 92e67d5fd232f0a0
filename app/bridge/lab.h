#pragma once

#include "app/bridge/digit_counter.h"
#include "app/bridge/graph_list.h"
#include "app/bridge/history.h"
#include "app/bridge/panels.h"
#include "app/bridge/parameter_list.h"
#include "app/bridge/playback.h"
#include "app/bridge/solver.h"
#include "app/scene/stage.h"

Q_MOC_INCLUDE("app/bridge/library.h")
Q_MOC_INCLUDE("app/bridge/model_editor.h")
Q_MOC_INCLUDE("app/bridge/sweep_panel.h")

namespace clab {

class Library;
class ModelEditor;
class SweepPanel;

/// The open experiment. It takes edits, has them computed, and hands the results and the time to the panels.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes this")
    Q_PROPERTY(clab::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(clab::ParameterList* parameters READ parameters CONSTANT)
    Q_PROPERTY(clab::GraphList* graphs READ graphs CONSTANT)
    Q_PROPERTY(clab::DigitCounter* digits READ digits CONSTANT)
    Q_PROPERTY(clab::Library* library READ library CONSTANT)
    Q_PROPERTY(clab::ModelEditor* modelEditor READ modelEditor CONSTANT)
    Q_PROPERTY(clab::Panels* panels READ panels CONSTANT)
    Q_PROPERTY(clab::SweepPanel* sweep READ sweep CONSTANT)
    Q_PROPERTY(clab::Stage* stage READ stage NOTIFY stageChanged)
    Q_PROPERTY(QStringList modelTitles READ modelTitles CONSTANT)
    Q_PROPERTY(int modelIndex READ modelIndex NOTIFY opened)
    Q_PROPERTY(QStringList presetTitles READ presetTitles NOTIFY opened)
    Q_PROPERTY(int presetIndex READ presetIndex NOTIFY edited)
    Q_PROPERTY(bool isTyped READ isTyped NOTIFY edited)
    Q_PROPERTY(QString title READ title NOTIFY edited)
    Q_PROPERTY(QString question READ question NOTIFY edited)
    Q_PROPERTY(QString answer READ answer NOTIFY edited)
    /// The answer, also while it is withdrawn, so that its room can be kept.
    Q_PROPERTY(QString writtenAnswer READ writtenAnswer NOTIFY edited)
    Q_PROPERTY(bool modified READ modified NOTIFY edited)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY edited)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY edited)
    Q_PROPERTY(bool fromNow READ fromNow WRITE setFromNow NOTIFY edited)

    Q_PROPERTY(bool predicting READ predicting WRITE setPredicting NOTIFY predictingChanged)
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
    /// Goes on with a new text of the typed model, at the same time and from the same view. See revised().
    void revise(const Experiment& before, const Experiment& after);
    /// The experiment as it is seen now, with the speed, the cameras, the layers and the zoom: what is saved.
    Experiment snapshot() const;
    /// Runs the event loop until what is shown is up to date.
    void waitForResults();

    /// Takes a saved snapshot as the state that Reset returns to.
    void markSaved(const Experiment& saved);

    const Experiment& original() const { return m_original; }
    const Experiment& experiment() const { return m_experiment; }
    const std::vector<Recipe>& recipes() const { return m_recipes; }
    /// What is shown, which may lag behind the experiment. Null at first.
    const std::shared_ptr<const Results>& results() const { return m_results; }

    Playback* playback() { return &m_playback; }
    ParameterList* parameters() { return &m_parameters; }
    GraphList* graphs() { return &m_graphs; }
    DigitCounter* digits() { return &m_digits; }
    Library* library() const { return m_library; }
    ModelEditor* modelEditor() const { return m_modelEditor; }
    Panels* panels() { return &m_panels; }
    SweepPanel* sweep() const { return m_sweep; }
    Stage* stage() const { return m_stage; }

    static QStringList modelTitles();
    int modelIndex() const;
    QStringList presetTitles() const;
    int presetIndex() const;
    bool isTyped() const { return m_experiment.model && m_experiment.model->isTyped(); }
    QString title() const;
    QString question() const;
    /// Nothing, once an edit has made it doubtful.
    QString answer() const;
    QString writtenAnswer() const { return words(m_experiment.answer); }
    bool modified() const { return m_modified; }
    bool canUndo() const { return m_history.canUndo(); }
    bool canRedo() const { return m_history.canRedo(); }
    /// Whether sliders act from the present time on, and not from the start.
    bool fromNow() const { return m_fromNow; }
    void setFromNow(bool fromNow);
    /// Paused at the start with empty graphs, until the clock moves. While presenting, each experiment opens so.
    bool predicting() const { return m_predicting; }
    void setPredicting(bool predicting);
    /// While a slider is held, scales hold and the curves from before stay.
    bool dragging() const { return m_dragging; }
    void setDragging(bool dragging);
    bool busy() const { return m_solver.busy(); }
    /// Of a computation that takes a noticeable time; negative otherwise.
    double progress() const { return busy() ? m_progress : -1; }
    QString problem() const { return m_problem; }

    Q_INVOKABLE void chooseModel(int index);
    Q_INVOKABLE void choosePreset(int index);
    /// Gives up a long computation, and keeps the part that is shown.
    Q_INVOKABLE void stop();
    /// Takes back all edits.
    Q_INVOKABLE void reset();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

signals:
    void opened();
    void edited();
    void stageChanged();

    void predictingChanged();
    void draggingChanged();
    void statusChanged();

private:
    using Step = History::Step;

    Step present() const { return {m_original, m_experiment}; }
    void returnTo(const Step& step);
    void show(const Step& step);
    void set(const std::string& name, const std::string& value);
    void adoptStage();
    void accept(Experiment experiment);
    std::pair<double, double> stretchToShow() const;
    void compute();
    void receive(const std::shared_ptr<const Results>& results);
    void showResults();
    void showTime();

    Experiment m_original;
    Experiment m_experiment;
    std::vector<Recipe> m_recipes;
    History m_history;
    std::vector<Experiment> m_presets;
    std::shared_ptr<const Results> m_results;
    std::pair<double, double> m_stretch;
    bool m_justOpened = false;
    bool m_viewIsNew = false;
    bool m_modified = false;
    bool m_predicting = false;
    bool m_fromNow = false;
    bool m_dragging = false;
    std::optional<double> m_dragTime; // of the first edit in this drag
    double m_progress = -1;
    QString m_problem;

    Panels m_panels{this};
    Playback m_playback{this};
    ParameterList m_parameters;
    GraphList m_graphs{this};
    ModelEditor* m_modelEditor;
    Library* m_library;
    SweepPanel* m_sweep;
    std::optional<Playhead> m_playhead;
    Stage* m_stage = nullptr;
    DigitCounter m_digits{this};
    Solver m_solver{this};
};

} // namespace clab
