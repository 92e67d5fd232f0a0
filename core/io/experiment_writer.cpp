#include "core/io/experiment_writer.h"

#include "core/io/experiment_reader.h"
#include "core/io/toml_value.h"
#include "core/support/text.h"

#include <charconv>

namespace clab {
namespace {

std::string line(const std::string& key, const std::string& value) {
    return key + " = " + value + "\n";
}

std::string textLine(const std::string& key, const std::string& text) {
    return text.empty() ? "" : line(key, tomlString(text));
}

std::string listLine(const std::string& key, std::vector<std::string> texts) {
    for (std::string& text : texts)
        text = tomlString(text);
    return texts.empty() ? "" : line(key, "[" + joined(texts) + "]");
}

/// Bare if TOML would read it back as the same text, else in quotes.
std::string valueText(const std::string& typed) {
    double number = 0;
    std::from_chars(typed.data(), typed.data() + typed.size(), number);
    return exactText(number) == typed && std::isfinite(number) ? typed : tomlString(typed);
}

std::string settingsText(const std::string& prefix, const Model& model, const Settings& settings,
                         const std::vector<TimedSetting>& changes) {
    std::string text = settings.empty() ? "" : "\n[" + prefix + "parameters]\n";
    for (const Parameter& parameter : model.parameters())
        if (const auto setting = settings.find(parameter.name); setting != settings.end())
            text += line(parameter.name, valueText(setting->second));
    for (const TimedSetting& change : changes)
        text += "\n[[" + prefix + "changes]]\n" + line("at", exactText(change.time)) +
                line(change.name, valueText(change.value));
    return text;
}

std::string graphText(const Graph& graph) {
    return "\n[[graphs]]\n" + textLine("title", graph.title) + textLine("x", graph.x == "t" ? "" : graph.x) +
           listLine("y", graph.y) + (graph.spare ? line("spare", "true") : "") +
           (graph.dots ? line("dots", "true") : "");
}

std::string viewText(const ViewSetup& view) {
    std::vector<std::string> shown;
    std::vector<std::string> hidden;
    for (const auto& [name, isShown] : view.layers)
        (isShown ? shown : hidden).push_back(name);
    std::string text = listLine("sliders", view.sliders) + listLine("show", shown) + listLine("hide", hidden);
    if (view.azimuth)
        text += line("azimuth", exactText(*view.azimuth));
    if (view.elevation)
        text += line("elevation", exactText(*view.elevation));
    if (view.zoom != 1)
        text += line("zoom", exactText(view.zoom));
    return text.empty() ? "" : "\n[view]\n" + text;
}

} // namespace

std::string writeExperiment(const Experiment& experiment) {
    const Model& model = *experiment.model;
    std::string text = line("format", std::to_string(experimentFormat)) + textLine("model", model.name()) +
                       textLine("title", experiment.title) + textLine("question", experiment.question) +
                       textLine("answer", experiment.answer) + line("duration", exactText(experiment.duration)) +
                       line("speed", exactText(experiment.speed)) +
                       textLine("ending", atEndNames.at(static_cast<std::size_t>(experiment.atEnd))) +
                       settingsText("", model, experiment.settings, experiment.changes);
    for (const RunSetup& run : experiment.runs)
        if (!run.name.empty())
            text += "\n[runs." + run.name + "]\n" + textLine("label", run.label) +
                    settingsText("runs." + run.name + ".", model, run.settings, run.changes);
    for (const Graph& graph : experiment.graphs)
        text += graphText(graph);
    return text + viewText(experiment.view);
}

} // namespace clab
