#pragma once

#include "core/experiment/exercise.h"
#include "core/experiment/measurement.h"
#include "core/model/resolver.h"
#include "core/scene/viewpoint.h"
#include "core/theory/start_search.h"

#include <array>

namespace clab {

struct TimedSetting {
    double time = 0;
    std::string name;
    std::string value;

    bool operator==(const TimedSetting&) const = default;
};

/// The method of integration, as far as it is given.
struct MethodSetup {
    std::string method; // as Method::parse() reads it
    std::optional<bool> projection;

    bool operator==(const MethodSetup&) const = default;
};

/// One run of an experiment: where it departs from the shared parameters.
struct RunSetup {
    std::string name;
    std::string label;
    Settings settings;
    std::vector<TimedSetting> changes;
    bool pinned = false; // frozen: the shared changes pass it by, and the window has no sliders for it
    MethodSetup stepping;
    bool keepsLabel = false; // the user has named it, so no edit renames it
    Settings start;          // of a pinned one; see Experiment::start

    const std::string& title() const { return label.empty() ? name : label; }
    bool operator==(const RunSetup&) const = default;
};

/// What the clock does at the end of the duration.
enum class AtEnd : std::uint8_t { Stop, Loop, GoOn };
inline constexpr std::array<const char*, 3> atEndNames{"stop", "loop", "go on"};

/// One parameter of a sweep, with its ends as they were typed.
struct SweepAxis {
    /// From "NAME=FROM:TO:COUNT". Throws InputError.
    static SweepAxis parse(std::string_view text);
    std::string text() const { return name + "=" + from + ":" + to + ":" + std::to_string(count); }

    std::string name;
    std::string from;
    std::string to;
    std::size_t count = 0;

    bool operator==(const SweepAxis&) const = default;
};

/// A measure of the experiment, over a range of its parameters.
struct SweepSetup {
    std::vector<SweepAxis> axes; // none if the experiment has no sweep
    std::string measure;
    std::string title; // of the measure, in place of the usual one
    bool log = false;
    bool wraps = false; // an angle, into half a turn either way

    bool operator==(const SweepSetup&) const = default;
};

/// One or more runs of a model on one clock, with its graphs, its view and its question.
struct Experiment {
    static constexpr std::size_t mostRuns = 4;

    /// One run at the model's defaults.
    static Experiment of(std::shared_ptr<const Model> model);

    /// Sets a shared parameter, or one run's as `RUN.NAME`. Throws InputError for an unknown name.
    void set(const std::string& name, const std::string& value);
    /// The same, from a time on.
    void change(double time, const std::string& name, const std::string& value);
    void startWith(const StartValues& values);
    /// The speed stays, unless runs of the new length are usually played at another pace. Then it becomes that.
    void setDurationAndPace(double time);
    /// The shared method for no name, or else that of the run. Throws InputError for an unknown one.
    MethodSetup& steppingOf(const std::string& run);
    /// Whether every run has a value of its own, so that the shared one has no effect.
    bool allRunsOverride(const std::string& name) const;

    /// One recipe for each run, with the channels of the frames that its graphs, its sweep or these `formulas` name.
    /// Throws InputError for a bad value, naming it and what is allowed.
    std::vector<Recipe> recipes(std::vector<std::string> formulas = {}) const;

    /// Whether the two differ at most in what is shown of their runs.
    bool movesLike(const Experiment& other) const;
    /// What the model shows of one of these runs.
    std::shared_ptr<const Presentation> presentationOf(const Recipe& recipe) const {
        return model->variantWith(*recipe.equations).presentation;
    }
    /// Whether it has graphs of its own, and these runs can fill them.
    bool hasOwnGraphs(const std::vector<Recipe>& runRecipes) const;

    /// Its own, or else the model's. One that mixes units becomes one for each, and that of a sketch or of a match is
    /// never missing.
    std::vector<Graph> graphsFor(const std::vector<Recipe>& runRecipes) const;
    /// Puts in front a graph for each matched channel that none of them shows against time.
    void addMatchedGraphs(std::vector<Graph>& shown, const std::vector<Recipe>& runRecipes) const;
    /// Whether the exercise asks for a sketch on this graph.
    bool isSketched(const Graph& graph) const {
        return graph.x == "t" && !graph.dots && std::ranges::count(graph.y, exercise.sketch) > 0;
    }
    /// Whether the run and the answer are still held back.
    bool awaitsAttempt() const { return exercise.holds && !attempt.answers(exercise); }

    bool operator==(const Experiment&) const = default;

    std::shared_ptr<const Model> model;
    std::string title;
    std::string question;
    std::string answer;
    std::string research; // why it is a topic of research, if it is one
    double duration = 10;
    double speed = 1; // simulated seconds per second
    AtEnd atEnd = AtEnd::Loop;
    Settings settings;
    std::vector<TimedSetting> changes;
    /// Channels with the values that they start at, in place of the model's own start.
    Settings start;
    MethodSetup stepping;
    std::vector<RunSetup> runs{1};
    std::vector<Graph> graphs;
    ViewSetup view;
    SweepSetup sweep;
    Exercise exercise;
    Attempt attempt;
    Measurement measurement;
};

/// Throws InputError unless every run can start.
std::vector<Recipe> checkedRecipes(const Experiment& experiment);

} // namespace clab
