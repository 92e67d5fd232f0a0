#include "core/experiment/experiment.h"

#include "core/analysis/time_scale.h"
#include "core/experiment/columns.h"
#include "core/integration/run.h"
#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/text.h"
#include "core/theory/linear_model.h"

#include <algorithm>
#include <utility>

namespace clab {
namespace {

void addChanges(Recipe& recipe, const Model& model, Resolver& resolver, std::vector<TimedSetting> changes) {
    std::stable_sort(changes.begin(), changes.end(), [](const auto& a, const auto& b) { return a.time < b.time; });
    std::vector<double> parameters = recipe.parameters;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const std::size_t index = model.parameterIndex(changes[i].name);
        if (const Message obstacle = recipe.equations->obstacleToChange(index); !obstacle.empty())
            throw InputError(
                Message("%1 cannot change in mid-run, because %2", {ParameterName{changes[i].name}, obstacle}));
        parameters[index] = resolver.read(model.parameters()[index], changes[i].value);
        recipe.changes.push_back({changes[i].time, index, parameters[index]});
        if (i + 1 == changes.size() || changes[i + 1].time > changes[i].time)
            recipe.equations->checkRequirements(parameters);
    }
}

Method methodOf(const MethodSetup& own, const MethodSetup& shared) {
    const std::string& text = own.method.empty() ? shared.method : own.method;
    Method method = text.empty() ? Method() : Method::parse(text);
    method.projects = own.projection.value_or(shared.projection.value_or(method.projects));
    method.projects = method.projects && method.kind != Method::Kind::Linear;
    return method;
}

void addStart(Recipe& recipe, Resolver& resolver, const Settings& typed) {
    StartValues values;
    std::string key;
    for (const auto& [name, text] : typed)
        key += joined({name, exactText(values[name] = resolver.read({.name = name}, text)), ""});
    checkStartNames(*recipe.equations, values);
    if (!values.empty())
        recipe.start = Deferred<Start>(
            [recipe, values] { return startWhere(Trace(recipe, recipe.usualDuration, {}, Trace::fewSteps), values); },
            key);
}

Model::Observers observersOf(const Experiment& experiment, std::vector<std::string> formulas) {
    formulas.insert(formulas.end(), {experiment.sweep.measure, experiment.exercise.number, experiment.exercise.sketch});
    for (const Measurement::Match& match : experiment.measurement.matches)
        formulas.push_back(match.channel);
    for (const Graph& graph : experiment.graphs) {
        formulas.push_back(graph.x);
        formulas.insert(formulas.end(), graph.y.begin(), graph.y.end());
    }
    const std::shared_ptr<const Equations> usual = experiment.model->equations();
    const System& system = usual->system();
    Model::Observers observers{.viewer = experiment.view.observer};
    if (!observers.viewer.empty() && indexOfName(system.frames(), observers.viewer) < 0)
        throw InputError(system.frames().empty()
                             ? Message("this model has no body or frame to be seen from")
                             : unknownName("frame or body", observers.viewer, namesOf(system.frames())));
    for (const std::string& formula : formulas)
        observers.frames.merge(framesNamedIn(system, formula));
    std::erase_if(observers.frames, [&system](const std::string& name) {
        return system.frames()[indexOfName(system.frames(), name)].isDeclared;
    });
    return observers;
}

Recipe recipeOf(const Experiment& experiment, const RunSetup& run, const Model::Observers& observers) {
    const Model& model = *experiment.model;
    Settings settings = run.settings;
    settings.insert(experiment.settings.begin(), experiment.settings.end());
    Resolver resolver(model, std::move(settings));

    const Method method = methodOf(run.stepping, experiment.stepping);
    Recipe recipe = resolver.recipe(observers);
    addStart(recipe, resolver, run.pinned ? run.start : experiment.start);
    if (method.kind == Method::Kind::Linear)
        recipe.course = Deferred<Course>([recipe] { return LinearModel::of(recipe)->course(); });
    recipe.method = method;

    std::vector<TimedSetting> changes = run.pinned ? std::vector<TimedSetting>() : experiment.changes;
    changes.insert(changes.end(), run.changes.begin(), run.changes.end());
    if (recipe.course && !changes.empty())
        throw InputError(Message("the linear model cannot follow a change in mid-run"));
    addChanges(recipe, model, resolver, std::move(changes));
    return recipe;
}

RunSetup& runNamed(Experiment& experiment, const std::string& name) {
    const int index = indexOfName(experiment.runs, name);
    if (index < 0 && experiment.runs.front().name.empty())
        throw InputError(Message("there is no run %1: this experiment has one run, without a name", {Quoted(name)}));
    if (index < 0)
        throw InputError(unknownName("run", name, namesOf(experiment.runs)));
    return experiment.runs[index];
}

/// Splits `RUN.NAME`, and checks both. The run is null for a shared parameter.
std::pair<RunSetup*, std::string> target(Experiment& experiment, const std::string& name) {
    const std::size_t dot = name.find('.');
    RunSetup* const run = dot != std::string::npos ? &runNamed(experiment, name.substr(0, dot)) : nullptr;
    const std::size_t parameter = experiment.model->parameterIndex(run != nullptr ? name.substr(dot + 1) : name);
    return {run, experiment.model->parameters()[parameter].name};
}

} // namespace

Experiment Experiment::of(std::shared_ptr<const Model> model) {
    Experiment experiment;
    experiment.duration = model->description().duration;
    experiment.speed = TimeScale(experiment.duration).pace();
    experiment.model = std::move(model);
    return experiment;
}

void Experiment::set(const std::string& name, const std::string& value) {
    const auto [run, parameter] = target(*this, name);
    (run != nullptr ? run->settings : settings)[parameter] = trimmed(value);
}

void Experiment::change(double time, const std::string& name, const std::string& value) {
    checkTime(Message("the time of a change"), time);
    const auto [run, parameter] = target(*this, name);
    std::vector<TimedSetting>& list = run != nullptr ? run->changes : changes;
    std::erase_if(list, [time, &changed = parameter](const TimedSetting& other) {
        return other.time == time && other.name == changed;
    });
    list.push_back({time, parameter, std::string(trimmed(value))});
}

void Experiment::startWith(const StartValues& values) {
    start.clear();
    for (const auto& [name, value] : values)
        start[name] = exactText(value + 0.0);
}

void Experiment::setDurationAndPace(double time) {
    if (const double pace = TimeScale(time).pace(); pace != TimeScale(duration).pace())
        speed = pace;
    duration = time;
}

bool Experiment::movesLike(const Experiment& other) const {
    return model == other.model && std::ranges::equal(recipes(), other.recipes(), &Recipe::movesLike);
}

MethodSetup& Experiment::steppingOf(const std::string& run) {
    return run.empty() ? stepping : runNamed(*this, run).stepping;
}

bool Experiment::allRunsOverride(const std::string& name) const {
    return std::all_of(runs.begin(), runs.end(),
                       [&](const RunSetup& run) { return run.pinned || run.settings.contains(name); });
}

std::vector<Recipe> Experiment::recipes(std::vector<std::string> formulas) const {
    // A shared value that every run overrides must be valid too, or it would be saved and fail later.
    Resolver shared(*model, settings);
    for (const auto& setting : settings)
        if (allRunsOverride(setting.first))
            shared.valueOf(setting.first);

    const Model::Observers observers = observersOf(*this, std::move(formulas));
    std::vector<Recipe> all;
    std::vector<Message> complaints;
    std::string culprit;
    for (const RunSetup& run : runs) {
        try {
            all.push_back(recipeOf(*this, run, observers));
        } catch (const InputError& error) {
            culprit = complaints.empty() ? run.name : culprit;
            complaints.push_back(error.message());
        }
    }
    if (complaints.empty())
        return all;
    const bool concernsAll =
        std::cmp_equal(std::count(complaints.begin(), complaints.end(), complaints[0]), runs.size());
    throw InputError(concernsAll ? complaints[0] : Message("in run %1: %2", {Quoted(culprit), complaints[0]}));
}

bool Experiment::hasOwnGraphs(const std::vector<Recipe>& runRecipes) const {
    const auto canFill = [&](const Graph& graph) {
        try {
            checkGraph(*this, runRecipes, graph);
            return true;
        } catch (const InputError&) {
            return false;
        }
    };
    return !graphs.empty() && std::all_of(graphs.begin(), graphs.end(), canFill);
}

std::vector<Graph> Experiment::graphsFor(const std::vector<Recipe>& runRecipes) const {
    std::vector<Graph> all;
    for (const Graph& graph : hasOwnGraphs(runRecipes) ? graphs : presentationOf(runRecipes.front())->plots.graphs())
        std::ranges::move(splitByUnit(*this, runRecipes, graph), std::back_inserter(all));
    const auto sketched = std::ranges::find_if(all, [this](const Graph& graph) { return isSketched(graph); });
    if (sketched != all.end())
        sketched->spare = false;
    else if (!columnsNamed(*this, runRecipes, exercise.sketch).empty())
        all.insert(all.begin(), Graph{.y = {exercise.sketch}});
    addMatchedGraphs(all, runRecipes);
    return all;
}

void Experiment::addMatchedGraphs(std::vector<Graph>& shown, const std::vector<Recipe>& runRecipes) const {
    Graph missing;
    for (const Measurement::Match& match : measurement.matches) {
        const auto showsIt = std::ranges::find_if(shown, [&](const Graph& graph) {
            return graph.x == "t" && !graph.dots &&
                   std::ranges::count(graph.y, match.channel) +
                           std::ranges::count(graph.y, qualified(*this, 0, match.channel)) >
                       0;
        });
        if (showsIt != shown.end())
            showsIt->spare = false;
        else if (indexOfName(runRecipes.front().equations->channels(), match.channel) >= 0)
            missing.y.push_back(match.channel);
    }
    if (missing.y.empty())
        return;
    const std::vector<Graph> added = splitByUnit(*this, runRecipes, missing);
    shown.insert(shown.begin(), added.begin(), added.end());
}

std::vector<Recipe> checkedRecipes(const Experiment& experiment) {
    std::vector<Recipe> recipes = experiment.recipes();
    for (const Recipe& recipe : recipes)
        const Run trial(recipe);
    return recipes;
}

} // namespace clab
