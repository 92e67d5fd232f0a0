#pragma once

#include "core/experiment/lesson.h"

namespace clab {

// Each throws InputError rather than give a file that would not open again.

/// An experiment file, laid out to be read and edited. readExperiment() gives the same experiment back.
std::string writeExperiment(const Experiment& experiment);

/// A lesson file, which holds its experiments whole.
std::string writeLesson(const Lesson& lesson);

/// A model file. It may have faults, as it then opens in the editor.
std::string writeModelText(const std::string& text);

} // namespace clab
