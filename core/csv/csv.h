#pragma once

#include "core/csv/csv_text.h"
#include "core/experiment/experiment.h"

namespace clab {

struct CsvRequest {
    static constexpr double mostRows = 1e9;

    /// 0.01 s; but a round time that gives about a thousand rows for a run under 1 µs or over 10⁷ s.
    static double usualSpacing(double until);

    /// Throws InputError for a bad time or too many rows.
    void check() const;

    double until = 0;
    double every = 0.01;
    /// All, if empty. With several runs, a name without `RUN.` stands for that channel of each run.
    std::vector<std::string> channels;
    TextSink rows;
    TextSink events;                      // optional
    std::function<void(double)> observer; // optional: hears the time reached, and may throw to cancel
    CsvForm form;
    TextSink warnings; // optional: hears each different one once
};

/// Writes rows at 0, every, 2·every, … and at `until`, or at the event that ends the experiment earlier.
/// Throws InputError before anything is written, and RunFailure after the rows that precede a failure.
void writeCsv(const Experiment& experiment, const CsvRequest& request);

} // namespace clab
