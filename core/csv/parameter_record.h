#pragma once

#include "core/csv/csv_text.h"
#include "core/experiment/experiment.h"

namespace clab {

/// Rows such as "# length [m],1": the model, and for each run its method and the parameters that have an effect, with
/// their changes. Those that the experiment sweeps are left out if `withoutSwept`.
void addParameterRecord(const Experiment& experiment, CsvText& text, bool withoutSwept = false);

} // namespace clab
