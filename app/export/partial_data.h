#pragma once

#include "core/io/csv.h"
#include "core/support/errors.h"

#include <QString>

namespace clab {

/// A file is whole or untouched, so the rows before a singularity go into NAME.partial.csv beside `path`.
/// Returns the failure's message, with where they are.
std::string keepPartial(const Experiment& experiment, CsvRequest request, const QString& path,
                        const RunFailure& failure);

} // namespace clab
