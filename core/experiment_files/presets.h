#pragma once

#include "core/experiment/experiment.h"
#include "core/support/embedded_file.h"

namespace clab {

struct Preset {
    std::string name;
    Experiment experiment;
};

/// A model's presets, from assets/presets/MODEL/ORDER-NAME.toml. The first is its showcase.
std::vector<Preset> presetsOf(const Model& model);

/// By name or title, whatever the letter case. Throws InputError, naming the nearest preset.
Preset findPreset(const Model& model, const std::string& name);

std::vector<EmbeddedFile> presetFiles();

} // namespace clab
