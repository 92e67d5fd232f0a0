#pragma once

#include "core/experiment/lesson.h"

namespace clab {

/// An experiment file, laid out to be read and edited. readExperiment() gives the same experiment back.
std::string writeExperiment(const Experiment& experiment);

/// A lesson file, which holds its experiments whole.
std::string writeLesson(const Lesson& lesson);

} // namespace clab
