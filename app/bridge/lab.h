#pragma once

#include "app/bridge/graph_list.h"
#include "app/bridge/parameter_list.h"
#include "app/bridge/playback.h"
#include "app/bridge/solver.h"
#include "app/scene/stage.h"

Q_MOC_INCLUDE("app/bridge/library.h")

namespace clab {

class Library;

/// The open experiment. It takes edits, has them computed, and hands the results and the time to the panels.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes this")
    Q_PROPERTY(clab::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(clab::ParameterList* parameters READ parameters CONSTANT)
    Q_PROPERTY(clab::GraphList* graphs READ graphs CONSTANT)
    Q_PROPERTY(clab::Library* library READ library CONSTANT)
    Q_PROPERTY(clab::Stage* stage READ stage NOTIFY stageChanged)
    Q_PROPERTY(QStringList modelTitles READ modelTitles CONSTANT)
    Q_PROPERTY(int modelIndex READ modelIndex NOTIFY opened)
    Q_PROPERTY(QStringList presetTitles READ presetTitles NOTIFY opened)
    Q_PROPERTY(int presetIndex READ presetIndex NOTIFY opened)
    Q_PROPERTY(QString title READ title NOTIFY edited)
    Q_PROPERTY(QString question READ question NOTIFY edited)
    Q_PROPERTY(QString answer READ answer NOTIFY edited)
    /// The answer, also while it is withdrawn, so that its room can be kept.
    Q_PROPERTY(QString writtenAnswer READ writtenAnswer NOTIFY edited)
    Q_PROPERTY(bool modified READ modified NOTIFY edited)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY edited)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY edited)
    Q_PROPERTY(bool fromNow READ fromNow WRITE setFromNow NOTIFY edited)
    Q_PROPERTY(bool presenting MEMBER m_presenting NOTIFY panelsChanged)
    Q_PROPERTY(bool predicting READ predicting WRITE setPredicting NOTIFY predictingChanged)
    Q_PROPERTY(bool answerShown MEMBER m_answerShown NOTIFY answerShownChanged)
    Q_PROPERTY(bool equationsShown MEMBER m_equationsShown NOTIFY panelsChanged)
    Q_PROPERTY(bool moreShown MEMBER m_moreShown NOTIFY panelsChanged)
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
    /// The experiment as it is seen now, with the speed, the cameras, the layers and the zoom: what is saved.
    Experiment snapshot() const;
    /// Runs the event loop until what is shown is up to date.
    void waitForResults();

    /// Takes a saved snapshot as the state that Reset returns to.
    void markSaved(const Experiment& saved);

    const Experiment& original() const { return m_original; }
    const Experiment& experiment() const { return m_experiment; }
    /// What is shown, which may lag behind the experiment. Null at first.
    const std::shared_ptr<const Results>& results() const { return m_results; }

    Playback* playback() { return &m_playback; }
    ParameterList* parameters() { return &m_parameters; }
    GraphList* graphs() { return &m_graphs; }
    Library* library() const { return m_library; }
    Stage* stage() const { return m_stage; }

    static QStringList modelTitles();
    int modelIndex() const;
    QStringList presetTitles() const;
    int presetIndex() const;
    QString title() const;
    QString question() const;
    /// Nothing, once an edit has made it doubtful.
    QString answer() const;
    QString writtenAnswer() const { return toQt(m_experiment.answer); }
    bool modified() const { return m_modified; }
    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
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
    /// Takes back all edits.
    Q_INVOKABLE void reset();
    Q_INVOKABLE void undo() { travel(m_past, m_future); }
    Q_INVOKABLE void redo() { travel(m_future, m_past); }

signals:
    void opened();
    void edited();
    void stageChanged();
    void answerShownChanged();
    void panelsChanged();
    void predictingChanged();
    void draggingChanged();
    void statusChanged();

private:
    struct Step {
        Experiment original;
        Experiment experiment;
    };

    void remember();
    void travel(std::vector<Step>& from, std::vector<Step>& to);
    void show(const Step& step);
    void set(const std::string& name, const std::string& value);
    void adoptStage();
    void accept(Experiment experiment);
    std::pair<double, double> stretchToShow() const;
    void compute();
    void receive(const std::shared_ptr<const Results>& results);
    void showResults();
    void showTime();
    void setAnswerShown(bool shown);

    Experiment m_original;
    Experiment m_experiment;
    std::vector<Step> m_past;
    std::vector<Step> m_future;
    std::vector<Experiment> m_presets;
    std::shared_ptr<const Results> m_results;
    std::pair<double, double> m_stretch;
    bool m_justOpened = false;
    bool m_modified = false;
    bool m_answerShown = false;
    bool m_equationsShown = false;
    bool m_moreShown = false;
    bool m_multipliersShown = false;
    bool m_presenting = false;
    bool m_predicting = false;
    bool m_fromNow = false;
    bool m_dragging = false;
    std::optional<double> m_dragTime; // of the first edit in this drag
    double m_progress = -1;
    QString m_problem;

    Playback m_playback{this};
    ParameterList m_parameters;
    GraphList m_graphs{this};
    Library* m_library;
    Stage* m_stage = nullptr;
    Solver m_solver{this};
};

} // namespace clab
