#pragma once

#include "core/csv/csv_text.h"
#include "core/experiment/sweep_job.h"

namespace clab {

/// One row for each run: the varied parameters, then the measure, which is empty where there is none.
/// With `notes`, a last column says why, or that a value is in doubt.
void writeSweepCsv(const SweepJob& job, const TextSink& sink, const CsvForm& form = {}, bool notes = false);

/// "3 of 100 runs failed; the first, at length = 0: …"; then the same for values in doubt, and for runs without one.
std::vector<std::string> summariesOf(const SweepJob& job);

} // namespace clab
