#pragma once

#include "core/model/model.h"
#include "core/toml/toml_value.h"

namespace clab {

/// The version of the model format, and the newest that is read.
inline constexpr int modelFormat = 1;

/// Whether a file describes mechanics of its own, and is no experiment or lesson.
bool isModelFile(const TomlValue& root);

/// Reads the mechanics of a model file, and checks that the motion can start. The same name and text give the same
/// object for as long as it is in use. Throws FileError.
std::shared_ptr<const Model> readModel(const TomlValue& root, const std::string& name);

} // namespace clab
