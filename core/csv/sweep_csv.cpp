#include "core/csv/sweep_csv.h"

#include "core/csv/parameter_record.h"
#include "core/support/language.h"

#include <cmath>

namespace clab {
namespace {

bool tellsStability(const Sweep& sweep) {
    return sweep.kind() > Measure::Kind::Each;
}

void addRowsOf(const SweepJob& job, std::size_t run, bool notes, CsvText& text) {
    const Sweep& sweep = job.sweep();
    const std::span<const Census::Entry> entries = job.entries(run);
    for (std::size_t i = 0; i < std::max<std::size_t>(entries.size(), 1); ++i) {
        for (std::size_t axis = 0; axis < sweep.axes().size(); ++axis)
            text.add(sweep.axes()[axis].valueAt(sweep.placeOf(run, axis)));
        text.add(entries.empty() ? job.value(run) : entries[i].value);
        if (tellsStability(sweep))
            text.add(entries.empty() ? noValue : entries[i].isStable ? 1.0 : 0.0);
        if (notes)
            text.add(job.status(run) == SweepJob::Status::Waiting ? say("not computed") : job.note(run).text());
        text.endRow();
    }
}

} // namespace

void writeSweepCsv(const SweepJob& job, const TextSink& sink, const CsvForm& form, bool notes) {
    const Sweep& sweep = job.sweep();
    CsvText text(form);
    if (form.withParameters)
        addParameterRecord(sweep.experiment(), text, true);
    for (const Sweep::Axis& axis : sweep.axes())
        text.addHeading(axis.name, axis.parameter.unit);
    text.addHeading(Measure::parse(sweep.setup().measure).text(), sweep.unit());
    if (tellsStability(sweep))
        text.add("stable");
    if (notes)
        text.add("note");
    text.endRow();
    for (std::size_t run = 0; run < sweep.size(); ++run) {
        addRowsOf(job, run, notes, text);
        if (run % 4096 == 0 || sweep.isPlural())
            text.flush(sink);
    }
    text.flush(sink);
}

std::vector<std::string> summariesOf(const SweepJob& job) {
    std::vector<std::string> all;
    const auto sum = [&](const char* text, const auto& counts) {
        std::size_t count = 0;
        std::size_t first = 0;
        for (std::size_t run = job.sweep().size(); run-- > 0;) {
            if (counts(run) && !job.note(run).empty()) {
                ++count;
                first = run;
            }
        }
        if (count > 0)
            all.push_back(say(text, {count, job.sweep().size(), job.sweep().describe(first), job.note(first)}));
    };
    sum(sayLater("%1 of %2 runs failed; the first, at %3: %4"), [&](std::size_t run) { return job.hasFailed(run); });
    sum(sayLater("%1 of %2 values are in doubt; the first, at %3: %4"),
        [&](std::size_t run) { return !std::isnan(job.value(run)); });
    sum(sayLater("%1 of %2 runs have no value; the first, at %3: %4"),
        [&](std::size_t run) { return !job.hasFailed(run) && std::isnan(job.value(run)); });
    return all;
}

} // namespace clab
