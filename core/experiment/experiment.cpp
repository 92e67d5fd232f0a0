#include "core/experiment/experiment.h"

#include "core/experiment/columns.h"
#include "core/experiment/time_scale.h"
#include "core/expression/formula.h"
#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>
#include <utility>

namespace clab {
namespace {

/// Works out parameters that may be formulas of one another.
class Resolver {
public:
    Resolver(const Model& model, Settings settings) : m_model(model), m_settings(std::move(settings)) {}

    double valueOf(const std::string& name) {
        const Parameter& parameter = m_model.parameters()[m_model.parameterIndex(name)];
        const auto setting = m_settings.find(parameter.name);
        const std::map<std::string, Expression>& defaults = m_model.equations()->system().defaults();
        if (setting == m_settings.end() && !defaults.contains(parameter.name))
            return parameter.value;
        if (std::find(m_pending.begin(), m_pending.end(), name) != m_pending.end())
            throw InputError(say("it depends on itself: %1 → %2", {joined(m_pending, " → "), name}));
        if (const auto known = m_known.find(name); known != m_known.end())
            return known->second;
        m_pending.push_back(name);
        const double value =
            setting != m_settings.end() ? read(parameter, setting->second) : numberOf(defaults.at(parameter.name));
        if (!parameter.isChoice())
            parameter.check(value);
        m_pending.pop_back();
        return m_known[name] = value;
    }

    double read(const Parameter& parameter, const std::string& text) {
        if (parameter.isChoice())
            return parameter.optionIndex(text);
        double value = 0;
        try {
            value = parseValue(text, [this](const std::string& other) { return numberOf(other); });
        } catch (const InputError& error) {
            throw InputError(parameter.name + ": " + error.what());
        }
        parameter.check(value);
        return value;
    }

private:
    double numberOf(const Expression& formula) {
        const System& system = m_model.equations()->system();
        const SymbolSet used({formula});
        Bindings values;
        for (std::size_t i = 0; i < system.parameters().size(); ++i)
            if (used.contains(system.parameterSymbols()[i]))
                values.emplace_back(system.parameterSymbols()[i], valueOf(system.parameters()[i].name));
        return Substitution(values)(formula).value();
    }

    double numberOf(const std::string& name) {
        const std::map<std::string, Expression>& definitions = m_model.equations()->system().definitions();
        if (definitions.contains(name))
            return numberOf(definitions.at(name));
        const int index = indexOfName(m_model.parameters(), name);
        if (index < 0 || m_model.parameters()[index].isChoice())
            throw InputError(say("%1 is not a number, nor a parameter that is one", {inQuotes(name)}));
        return valueOf(name);
    }

    const Model& m_model;
    Settings m_settings;
    std::vector<std::string> m_pending;
    std::map<std::string, double> m_known;
};

void addChanges(Recipe& recipe, const Model& model, Resolver& resolver, std::vector<TimedSetting> changes) {
    std::stable_sort(changes.begin(), changes.end(), [](const auto& a, const auto& b) { return a.time < b.time; });
    std::vector<double> parameters = recipe.parameters;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const std::size_t index = model.parameterIndex(changes[i].name);
        if (const std::string obstacle = recipe.equations->obstacleToChange(index); !obstacle.empty())
            throw InputError(say("%1 cannot change in mid-run, because %2", {changes[i].name, obstacle}));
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
    return method;
}

Recipe recipeOf(const Experiment& experiment, const RunSetup& run) {
    const Model& model = *experiment.model;
    Settings settings = run.settings;
    settings.insert(experiment.settings.begin(), experiment.settings.end());
    Resolver resolver(model, std::move(settings));

    Recipe recipe{.method = methodOf(run.stepping, experiment.stepping), .usualDuration = model.description().duration};
    Choices choices;
    for (const Parameter& parameter : model.parameters()) {
        recipe.parameters.push_back(resolver.valueOf(parameter.name));
        if (parameter.isChoice())
            choices[parameter.name] = static_cast<int>(recipe.parameters.back());
    }
    recipe.equations = model.equations(choices);
    recipe.equations->checkRequirements(recipe.parameters);

    std::vector<TimedSetting> changes = run.pinned ? std::vector<TimedSetting>() : experiment.changes;
    changes.insert(changes.end(), run.changes.begin(), run.changes.end());
    addChanges(recipe, model, resolver, std::move(changes));
    return recipe;
}

RunSetup& runNamed(Experiment& experiment, const std::string& name) {
    const int index = indexOfName(experiment.runs, name);
    if (index < 0 && experiment.runs.front().name.empty())
        throw InputError(say("there is no run %1: this experiment has one run, without a name", {inQuotes(name)}));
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
    checkTime(say("the time of a change"), time);
    const auto [run, parameter] = target(*this, name);
    std::vector<TimedSetting>& list = run != nullptr ? run->changes : changes;
    std::erase_if(list, [time, &changed = parameter](const TimedSetting& other) {
        return other.time == time && other.name == changed;
    });
    list.push_back({time, parameter, std::string(trimmed(value))});
}

MethodSetup& Experiment::steppingOf(const std::string& run) {
    return run.empty() ? stepping : runNamed(*this, run).stepping;
}

bool Experiment::allRunsOverride(const std::string& name) const {
    return std::all_of(runs.begin(), runs.end(),
                       [&](const RunSetup& run) { return run.pinned || run.settings.contains(name); });
}

std::vector<Recipe> Experiment::recipes() const {
    // A shared value that every run overrides must be valid too, or it would be saved and fail later.
    Resolver shared(*model, settings);
    for (const auto& setting : settings)
        if (allRunsOverride(setting.first))
            shared.valueOf(setting.first);

    std::vector<Recipe> all;
    std::vector<std::string> complaints;
    std::string culprit;
    for (const RunSetup& run : runs) {
        try {
            all.push_back(recipeOf(*this, run));
        } catch (const InputError& error) {
            culprit = complaints.empty() ? run.name : culprit;
            complaints.emplace_back(error.what());
        }
    }
    if (complaints.empty())
        return all;
    const bool concernsAll =
        std::cmp_equal(std::count(complaints.begin(), complaints.end(), complaints[0]), runs.size());
    throw InputError(concernsAll ? complaints[0] : say("in run %1: %2", {inQuotes(culprit), complaints[0]}));
}

std::vector<Graph> Experiment::graphsFor(const std::vector<Recipe>& runRecipes) const {
    const auto canFill = [&](const Graph& graph) {
        try {
            checkGraph(*this, runRecipes, graph);
            return true;
        } catch (const InputError&) {
            return false;
        }
    };
    const bool ownFit = !graphs.empty() && std::all_of(graphs.begin(), graphs.end(), canFill);
    return ownFit ? graphs : runRecipes.front().equations->picture().graphs();
}

} // namespace clab
