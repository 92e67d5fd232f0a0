#pragma once

#include "core/experiment/lesson.h"

#include <variant>

namespace clab {

/// The version of the experiment format that is written, and the newest that is read.
inline constexpr int experimentFormat = 1;

/// TOML that is cut off between two lines is still valid, so a written file has the first of these near its start
/// and the second at its end.
inline constexpr std::string_view promiseOfEnd = "# This file is whole if it has its closing comment.\n";
inline constexpr std::string_view markOfEnd = "\n# End of the file.";

/// Reads an experiment file or a model file, and checks that it can run. Throws InputError, with the file's name and
/// the line.
Experiment readExperiment(std::string_view bytes, const std::string& fileName);

/// The same for a file that may be a lesson.
std::variant<Experiment, Lesson> readExperimentOrLesson(std::string_view bytes, const std::string& fileName);

/// Reads a text as a model file, whatever it looks like. The experiment is one run, shown as the file asks.
Experiment readModelFile(std::string_view bytes, const std::string& fileName);

/// Whether a file is meant as a model file, even if it has faults.
bool holdsModel(std::string_view bytes);

} // namespace clab
