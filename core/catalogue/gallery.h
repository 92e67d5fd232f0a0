#pragma once

#include "core/experiment_files/presets.h"

namespace clab {

/// The gallery has a shelf for each built-in model, and a last one for the examples.
std::vector<std::string> shelfTitles();
std::vector<Preset> presetsOnShelf(std::size_t shelf);
std::size_t shelfOf(const Model& model);

} // namespace clab
