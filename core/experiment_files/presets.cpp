#include "core/experiment_files/presets.h"

#include "core/experiment_files/experiment_reader.h"
#include "core/support/errors.h"
#include "core/support/text.h"

namespace clab {

std::vector<Preset> presetsOf(const Model& model) {
    const std::string folder = model.name() + "/";
    std::vector<Preset> presets;
    for (const EmbeddedFile& file : presetFiles()) {
        if (file.path.starts_with(folder))
            presets.push_back({file.name(), readExperiment(file.text, std::string(file.path))});
    }
    // Another model may have the same name.
    std::erase_if(presets, [&model](const Preset& preset) { return preset.experiment.model.get() != &model; });
    return presets;
}

Preset findPreset(const Model& model, const std::string& name) {
    const std::vector<Preset> presets = presetsOf(model);
    for (const Preset& preset : presets)
        if (equalIgnoringCase(preset.name, trimmed(name)) || equalIgnoringCase(preset.experiment.title, trimmed(name)))
            return preset;
    throw InputError(unknownName("preset", name, namesOf(presets)));
}

} // namespace clab
