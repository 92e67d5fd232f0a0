#include "core/experiment/pinning.h"

#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/text.h"
#include "core/support/units.h"

#include <numbers>

namespace clab {
namespace {

constexpr const char* liveName = "now";

std::string settingText(const Parameter& parameter, double value) {
    return parameter.isChoice() ? parameter.options[static_cast<std::size_t>(value)] : exactText(value);
}

/// Without markup: a digit becomes a subscript character, and any other subscript just follows.
std::string plainSymbol(std::string symbol) {
    const std::size_t at = symbol.find('_');
    if (at == std::string::npos)
        return symbol;
    if (const char next = symbol[at + 1]; next >= '0' && next <= '9')
        return symbol.replace(at, 2, std::string("\xE2\x82") + static_cast<char>(0x80 + next - '0'));
    return symbol.erase(at, 1);
}

std::string described(const Parameter& parameter, double value) {
    if (parameter.isChoice())
        return settingText(parameter, value);
    return plainSymbol(parameter.symbol) + " = " +
           (parameter.unit == "rad" ? roundedText(value * 180 / std::numbers::pi) + "°"
                                    : quantityText(value, parameter.unit));
}

std::vector<std::string> differences(const Recipe& recipe, const Recipe& from) {
    std::vector<std::string> found;
    const Parameters& parameters = recipe.equations->system().parameters();
    for (std::size_t i = 0; i < parameters.size(); ++i)
        if (recipe.parameters[i] != from.parameters[i])
            found.push_back(described(parameters[i], recipe.parameters[i]));
    if (recipe.method != from.method)
        found.push_back(recipe.method.title());
    return found;
}

} // namespace

void pinRun(Experiment& experiment) {
    if (experiment.runs.size() >= Experiment::mostRuns)
        throw InputError(
            say("at most %1 runs can be compared; remove a pinned one first", {std::to_string(Experiment::mostRuns)}));
    const Recipe recipe = experiment.recipes().front();
    const std::vector<Parameter>& parameters = experiment.model->parameters();
    RunSetup copy{.name = "A", .pinned = true, .stepping = {recipe.method.text(), recipe.method.projects}};
    while (indexOfName(experiment.runs, copy.name) >= 0 ||
           indexOfName(recipe.equations->channels(), copy.name + ".x") >= 0)
        ++copy.name[0];
    for (std::size_t i = 0; i < parameters.size(); ++i)
        copy.settings[parameters[i].name] = settingText(parameters[i], recipe.parameters[i]);
    for (const Change& change : recipe.changes)
        copy.changes.push_back({change.time, parameters[change.parameter].name, exactText(change.value)});
    if (RunSetup& live = experiment.runs.front(); live.name.empty()) {
        live.name = liveName;
        live.label = sayLater("Now");
    }
    experiment.runs.push_back(std::move(copy));
}

void unpinRun(Experiment& experiment, std::size_t run) {
    const std::string prefix = experiment.runs.at(run).name + ".";
    experiment.runs.erase(experiment.runs.begin() + static_cast<std::ptrdiff_t>(run));
    for (Graph& graph : experiment.graphs)
        std::erase_if(graph.y, [&](const std::string& name) { return name.starts_with(prefix); });
    std::erase_if(experiment.graphs, [](const Graph& graph) { return graph.y.empty(); });
    if (experiment.runs == std::vector<RunSetup>{{liveName, "Now"}})
        experiment.runs.front() = {};
}

void relabelPinnedRuns(Experiment& experiment, const std::vector<Recipe>& recipes) {
    for (std::size_t i = 0; i < experiment.runs.size(); ++i) {
        RunSetup& run = experiment.runs[i];
        const std::vector<std::string> found = differences(recipes[i], recipes.front());
        if (run.pinned)
            run.label = run.name + (found.empty() ? "" : ": " + found.front()) + (found.size() > 1 ? ", …" : "");
    }
}

void relabelEditedRun(Experiment& experiment, const std::string& name) {
    const std::size_t dot = name.find('.');
    if (dot == std::string::npos)
        return;
    const int run = indexOfName(experiment.runs, name.substr(0, dot));
    const std::size_t parameter = experiment.model->parameterIndex(name.substr(dot + 1));
    experiment.runs.at(run).label =
        described(experiment.model->parameters()[parameter], experiment.recipes()[run].parameters[parameter]);
}

std::string captionOf(const Experiment& experiment, bool withoutSwept) {
    const std::vector<Recipe> recipes = experiment.recipes();
    const Recipe& first = recipes.front();
    const std::vector<Parameter>& parameters = experiment.model->parameters();
    std::vector<std::string> parts;
    for (std::size_t i = 0; i < parameters.size(); ++i)
        if (first.equations->uses(i) && !(withoutSwept && indexOfName(experiment.sweep.axes, parameters[i].name) >= 0))
            parts.push_back(say(described(parameters[i], first.parameters[i])));
    for (const Change& change : first.changes)
        parts.push_back(
            say("%1 from %2", {described(parameters[change.parameter], change.value), quantityText(change.time, "s")}));
    if (first.method != Method())
        parts.push_back(first.method.title());
    std::string text = say(experiment.model->description().title) + ": " + joined(parts) + ".";
    for (std::size_t i = 1; i < recipes.size(); ++i)
        if (const std::vector<std::string> found = differences(recipes[i], first); !found.empty())
            text += " " + (experiment.runs[i].pinned ? experiment.runs[i].name : say(experiment.runs[i].title())) +
                    ": " + joined(found) + ".";
    return text;
}

} // namespace clab
