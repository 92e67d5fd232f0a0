#pragma once

#include "core/model/model.h"

namespace clab {

/// One from each model's file, in a function that cmake/ListModels.cmake writes.
std::vector<Model::Description> builtInDescriptions();

/// The built-in models, in the order of the menu.
const std::vector<std::shared_ptr<const Model>>& builtInModels();

/// Ignores letter case. Throws InputError, naming the nearest model.
std::shared_ptr<const Model> findModel(const std::string& name);

} // namespace clab
