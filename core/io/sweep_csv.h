#pragma once

#include "core/experiment/sweep_job.h"
#include "core/io/csv_text.h"

namespace clab {

/// One row for each run: the varied parameters, then the measure, which is empty where there is none.
/// With `notes`, a last column says why.
void writeSweepCsv(const SweepJob& job, const TextSink& sink, bool semicolons = false, bool notes = false);

/// "3 of 100 runs failed; the first, at length = 0: …", or nothing.
std::string summaryOfFailures(const SweepJob& job);

} // namespace clab
