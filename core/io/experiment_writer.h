#pragma once

#include "core/experiment/experiment.h"

namespace clab {

/// An experiment file, laid out to be read and edited. readExperiment() gives the same experiment back.
std::string writeExperiment(const Experiment& experiment);

} // namespace clab
