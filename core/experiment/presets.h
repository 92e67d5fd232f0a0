#pragma once

#include "core/experiment/experiment.h"

namespace clab {

struct Preset {
    std::string name;
    Experiment experiment;
};

/// A model's presets, from assets/presets/MODEL/ORDER-NAME.toml. The first is its showcase.
std::vector<Preset> presetsOf(const Model& model);

/// By name or title, whatever the letter case. Throws InputError, naming the nearest preset.
Preset findPreset(const Model& model, const std::string& name);

/// The preset files, compiled in by cmake/EmbedFiles.cmake.
struct EmbeddedFile {
    std::string_view path;
    std::string_view text;
};
std::vector<EmbeddedFile> presetFiles();

} // namespace clab
