#include "core/csv/parameter_record.h"

#include "core/experiment/columns.h"
#include "core/mechanics/equations.h"
#include "core/support/text.h"

namespace clab {

void addParameterRecord(const Experiment& experiment, CsvText& text, bool withoutSwept) {
    const auto addWord = [&text](const std::string& name, const std::string& word) {
        text.add("# " + name);
        text.add(word);
        text.endRow();
    };
    addWord("model", experiment.model->name());
    const std::vector<Parameter>& parameters = experiment.model->parameters();
    const std::vector<Recipe> recipes = experiment.recipes();
    for (std::size_t run = 0; run < recipes.size(); ++run) {
        const auto addValue = [&](const Parameter& parameter, double value, const std::string& when) {
            const std::string name = qualified(experiment, run, parameter.name) + when;
            if (parameter.isChoice())
                return addWord(name, parameter.options.at(static_cast<std::size_t>(value)));
            text.addHeading("# " + name, parameter.unit);
            text.add(value);
            text.endRow();
        };
        const Recipe& recipe = recipes[run];
        if (recipes.size() > 1 && !experiment.runs[run].label.empty())
            addWord(qualified(experiment, run, "label"), experiment.runs[run].label);
        addWord(qualified(experiment, run, "method"), recipe.method.text());
        addWord(qualified(experiment, run, "projection"), recipe.method.projects ? "on" : "off");
        for (std::size_t i = 0; i < parameters.size(); ++i)
            if (recipe.dependsOn(i) && !(withoutSwept && indexOfName(experiment.sweep.axes, parameters[i].name) >= 0))
                addValue(parameters[i], recipe.parameters[i], "");
        for (const auto& [name, value] : experiment.runs[run].pinned ? experiment.runs[run].start : experiment.start)
            addWord(qualified(experiment, run, name) + " at the start", value);
        for (const Change& change : recipe.changes)
            addValue(parameters[change.parameter], change.value, " from " + exactText(change.time) + " s");
    }
}

} // namespace clab
