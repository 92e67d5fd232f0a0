#include "core/experiment/presets.h"

#include "core/io/experiment_reader.h"
#include "core/models/catalogue.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {

namespace {

/// From "FOLDER/ORDER-NAME.toml".
std::string nameOf(const EmbeddedFile& file) {
    const std::size_t first = file.path.find('-', file.path.rfind('/') + 1) + 1;
    return std::string(file.path.substr(first, file.path.rfind('.') - first));
}

Experiment readExample(const EmbeddedFile& file) {
    return readModelFile(file.text, nameOf(file) + ".toml");
}

} // namespace

std::vector<std::string> exampleNames() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : exampleFiles())
        names.push_back(nameOf(file));
    return names;
}

std::optional<Experiment> findExample(const std::string& name) {
    for (const EmbeddedFile& file : exampleFiles())
        if (equalIgnoringCase(nameOf(file), trimmed(name)))
            return readExample(file);
    return {};
}

Experiment experimentNamed(const std::string& name) {
    if (std::optional<Experiment> example = findExample(name))
        return *example;
    std::vector<std::string> names;
    for (const auto& model : builtInModels()) {
        if (equalIgnoringCase(model->name(), trimmed(name)))
            return Experiment::of(model);
        names.push_back(model->name());
    }
    for (const std::string& example : exampleNames())
        names.push_back(example);
    throw InputError(unknownName("model", name, names));
}

std::vector<Preset> presetsOf(const Model& model) {
    const std::string folder = model.name() + "/";
    std::vector<Preset> presets;
    for (const EmbeddedFile& file : presetFiles()) {
        if (file.path.starts_with(folder) && !model.isTyped())
            presets.push_back({nameOf(file), readExperiment(file.text, std::string(file.path))});
    }
    return presets;
}

std::vector<std::string> shelfTitles() {
    std::vector<std::string> titles;
    for (const auto& model : builtInModels())
        titles.push_back(model->description().title);
    titles.push_back(sayLater("Typed models"));
    return titles;
}

std::vector<Preset> presetsOnShelf(std::size_t shelf) {
    if (shelf < builtInModels().size())
        return presetsOf(*builtInModels()[shelf]);
    static const std::vector<Preset> examples = [] {
        std::vector<Preset> all;
        for (const EmbeddedFile& file : exampleFiles())
            all.push_back({nameOf(file), readExample(file)});
        return all;
    }();
    return examples;
}

std::size_t shelfOf(const Model& model) {
    const auto isIt = [&model](const auto& other) { return other.get() == &model; };
    return std::find_if(builtInModels().begin(), builtInModels().end(), isIt) - builtInModels().begin();
}

Preset findPreset(const Model& model, const std::string& name) {
    const std::vector<Preset> presets = presetsOf(model);
    for (const Preset& preset : presets)
        if (equalIgnoringCase(preset.name, trimmed(name)) || equalIgnoringCase(preset.experiment.title, trimmed(name)))
            return preset;
    throw InputError(unknownName("preset", name, namesOf(presets)));
}

} // namespace clab
