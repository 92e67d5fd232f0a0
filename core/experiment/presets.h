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

/// The model files that come with the program, from assets/models/ORDER-NAME.toml. Each is read on first use.
std::vector<std::string> exampleNames();
/// Ignores letter case. Nothing for another name.
std::optional<Experiment> findExample(const std::string& name);

/// A built-in model at its defaults, or an example. Throws InputError, naming the nearest.
Experiment experimentNamed(const std::string& name);

/// The gallery has a shelf for each built-in model, and a last one for the examples.
std::vector<std::string> shelfTitles();
std::vector<Preset> presetsOnShelf(std::size_t shelf);
std::size_t shelfOf(const Model& model);

/// The files, compiled in by cmake/EmbedFiles.cmake.
struct EmbeddedFile {
    std::string_view path;
    std::string_view text;
};
std::vector<EmbeddedFile> presetFiles();
std::vector<EmbeddedFile> exampleFiles();

} // namespace clab
