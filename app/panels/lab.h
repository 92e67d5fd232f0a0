#pragma once

#include "app/panels/digit_counter.h"
#include "app/panels/equation_sheet.h"
#include "app/panels/gallery.h"
#include "app/panels/graph_list.h"
#include "app/panels/panels.h"
#include "app/panels/parameter_list.h"
#include "app/panels/playback.h"
#include "app/panels/sampler.h"
#include "app/panels/solver.h"
#include "app/scene/stage.h"

#include <QTimer>

Q_MOC_INCLUDE("app/panels/exercise_panel.h")
Q_MOC_INCLUDE("app/panels/fit_panel.h")
Q_MOC_INCLUDE("app/panels/lesson_panel.h")
Q_MOC_INCLUDE("app/panels/library.h")
Q_MOC_INCLUDE("app/panels/measurement_form.h")
Q_MOC_INCLUDE("app/panels/model_editor.h")
Q_MOC_INCLUDE("app/panels/recovery.h")
Q_MOC_INCLUDE("app/panels/sweep_panel.h")

namespace clab {

class ExercisePanel;
class FitPanel;
class LessonPanel;
class Library;
class MeasurementForm;
class ModelEditor;
class Recovery;
class SweepPanel;

/// Holds the panels' models. It has the document's experiment computed, and hands them the results and the time.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes this")
    Q_PROPERTY(clab::DocumentController* document READ controller CONSTANT)
    Q_PROPERTY(clab::Gallery* gallery READ gallery CONSTANT)
    Q_PROPERTY(clab::Library* library READ library CONSTANT)
    Q_PROPERTY(clab::LessonPanel* lesson READ lesson CONSTANT)
    Q_PROPERTY(clab::ExercisePanel* exercise READ exercise CONSTANT)
    Q_PROPERTY(clab::Recovery* recovery READ recovery CONSTANT)
    Q_PROPERTY(clab::ModelEditor* modelEditor READ modelEditor CONSTANT)
    Q_PROPERTY(clab::Playback* playback READ playback CONSTANT)
    Q_PROPERTY(clab::ParameterList* parameters READ parameters CONSTANT)
    Q_PROPERTY(clab::GraphList* graphs READ graphs CONSTANT)
    Q_PROPERTY(clab::DigitCounter* digits READ digits CONSTANT)
    Q_PROPERTY(clab::Panels* panels READ panels CONSTANT)
    Q_PROPERTY(clab::EquationSheet* sheet READ sheet CONSTANT)
    Q_PROPERTY(clab::SweepPanel* sweep READ sweep CONSTANT)
    Q_PROPERTY(clab::MeasurementForm* measurement READ measurement CONSTANT)
    Q_PROPERTY(clab::FitPanel* fit READ fit CONSTANT)
    Q_PROPERTY(clab::Stage* stage READ stage NOTIFY stageChanged)
    Q_PROPERTY(QString question READ question NOTIFY edited)
    Q_PROPERTY(bool fromNow READ fromNow WRITE setFromNow NOTIFY edited)
    Q_PROPERTY(bool predicting READ predicting WRITE setPredicting NOTIFY predictingChanged)
    Q_PROPERTY(bool dragging READ dragging WRITE setDragging NOTIFY draggingChanged)
    Q_PROPERTY(bool opening READ opening NOTIFY statusChanged)
    Q_PROPERTY(bool aboutToPlay READ aboutToPlay NOTIFY statusChanged)
    Q_PROPERTY(bool busy READ busy NOTIFY statusChanged)
    Q_PROPERTY(double progress READ progress NOTIFY statusChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY statusChanged)

public:
    explicit Lab(QObject* parent = nullptr);

    void open(const Experiment& original, const Experiment& experiment) { m_controller.open(original, experiment); }
    /// As DocumentController::edit(), but a whole drag is one edit.
    void edit(const std::function<void(Experiment&)>& change, const DocumentController::Done& done = {});
    /// The experiment as it is seen now, with the speed, the cameras, the layers and the zoom: what is saved.
    Experiment snapshot() const;
    /// Runs the event loop until what is shown is up to date.
    void waitForResults();
    const Document& document() const { return m_controller.document(); }
    const Experiment& experiment() const { return document().experiment(); }
    const std::vector<Recipe>& recipes() const { return m_controller.recipes(); }
    /// What is shown, which may lag behind the experiment. Null at first.
    const std::shared_ptr<const Results>& results() const { return m_results; }

    DocumentController* controller() { return &m_controller; }
    Gallery* gallery() { return &m_gallery; }
    Library* library() const { return m_library; }
    LessonPanel* lesson() const { return m_lesson; }
    ExercisePanel* exercise() const { return m_exercise; }
    Recovery* recovery() const { return m_recovery; }
    ModelEditor* modelEditor() const { return m_modelEditor; }
    Playback* playback() { return &m_playback; }
    ParameterList* parameters() { return &m_parameters; }
    GraphList* graphs() { return &m_graphs; }
    DigitCounter* digits() { return &m_digits; }
    Panels* panels() { return &m_panels; }
    EquationSheet* sheet() { return &m_sheet; }
    SweepPanel* sweep() const { return m_sweep; }
    MeasurementForm* measurement() const { return m_measurement; }
    FitPanel* fit() const { return m_fit; }
    Stage* stage() const { return m_stage; }

    QString question() const;
    /// Whether sliders act from the present time on, and not from the start.
    bool fromNow() const { return m_fromNow; }
    void setFromNow(bool fromNow);
    /// Paused at the start with empty graphs, until the clock moves. While presenting, each experiment opens so, and
    /// one that waits for an attempt stays so.
    bool predicting() const { return m_predicting; }
    void setPredicting(bool predicting);
    /// While a slider is held, scales hold and the curves from before stay.
    bool dragging() const { return m_drag.has_value(); }
    void setDragging(bool held);
    /// Whether what is shown is about to change, other than by playing.
    bool busy() const;
    /// Whether another experiment may be about to appear.
    bool opening() const { return m_controller.busy() || (m_justOpened && computing()); }
    /// Whether one that has opened only waits for its first results.
    bool aboutToPlay() const { return m_justOpened && computing() && !m_panels.presenting; }
    /// Of work that takes a noticeable time; negative otherwise.
    double progress() const { return m_controller.busy() || computing() ? m_progress : -1; }
    QString problem() const { return m_problem; }

    /// Gives up a long computation, and keeps the part that is shown.
    Q_INVOKABLE void stop();

signals:
    void edited();
    void stageChanged();
    void predictingChanged();
    void draggingChanged();
    void statusChanged();

private:
    struct Drag {
        int gesture = 0;
        std::optional<double> time; // of its first edit
    };

    void follow();
    void set(const std::string& name, const std::string& value, const DocumentController::Done& done);
    void showParameters();
    void adoptStage();
    std::pair<double, double> stretchToShow() const;
    bool computing() const { return m_solver.busy() || m_computed != m_sampled; }
    void compute();
    void stopComputing();
    void fail(const QString& message);
    void receive(const std::shared_ptr<const Results>& results, const Instant& instant);
    void showResults(const Instant& instant);
    void showTime();
    void showTheory() { m_sheet.setStage(m_panels.equations ? m_stage : nullptr); }

    std::pair<Experiment, Experiment> m_followed; // the document's original and experiment, when last looked at
    int m_opening = 0;
    Experiment m_arrival;                      // as it was seen when it had just opened
    std::shared_ptr<const Results> m_computed; // the solver's newest
    std::shared_ptr<const Results> m_sampled;  // the newest of those that the sampler has read
    std::shared_ptr<const Results> m_results;  // the same, or a copy with its digits
    std::pair<double, double> m_stretch;
    bool m_justOpened = false;
    bool m_viewIsNew = false;
    bool m_predicting = false;
    bool m_fromNow = false;
    std::optional<Drag> m_drag;
    int m_drags = 0;
    double m_progress = -1;
    QString m_problem;
    QTimer m_patience;

    DocumentController m_controller{this};
    Gallery m_gallery{m_controller, this};
    Panels m_panels{this};
    Playback m_playback{this};
    ParameterList m_parameters;
    GraphList m_graphs{this};
    ModelEditor* m_modelEditor;
    Library* m_library;
    LessonPanel* m_lesson;
    ExercisePanel* m_exercise;
    Recovery* m_recovery;
    SweepPanel* m_sweep;
    MeasurementForm* m_measurement;
    FitPanel* m_fit;
    Stage* m_stage = nullptr;
    EquationSheet m_sheet{this};
    DigitCounter m_digits{this};
    Solver m_solver{this};
    Sampler m_sampler{this};
};

} // namespace clab
