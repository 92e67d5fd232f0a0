#pragma once

#include "core/experiment/lesson.h"

#include <variant>

namespace clab {

/// The version of the experiment format that is written, and the newest that is read.
inline constexpr int experimentFormat = 1;

/// Reads an experiment file and checks that it can run. Throws InputError, with the file's name and the line.
Experiment readExperiment(std::string_view bytes, const std::string& fileName);

/// The same for a file that may be a lesson.
std::variant<Experiment, Lesson> readExperimentOrLesson(std::string_view bytes, const std::string& fileName);

} // namespace clab
