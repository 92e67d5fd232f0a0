#include "core/io/sweep_csv.h"

#include "core/support/language.h"

#include <cmath>

namespace clab {

void writeSweepCsv(const SweepJob& job, const TextSink& sink, bool semicolons, bool notes) {
    const Sweep& sweep = job.sweep();
    CsvText text(semicolons);
    for (const Sweep::Axis& axis : sweep.axes())
        text.addHeading(axis.name, axis.parameter.unit);
    text.addHeading(Measure::parse(sweep.setup().measure).text(), sweep.unit());
    if (notes)
        text.add("note");
    text.endRow();
    for (std::size_t run = 0; run < sweep.size(); ++run) {
        for (std::size_t axis = 0; axis < sweep.axes().size(); ++axis)
            text.add(sweep.axes()[axis].valueAt(sweep.placeOf(run, axis)));
        text.add(job.value(run));
        if (notes)
            text.add(job.status(run) == SweepJob::Status::Waiting ? say("not computed") : job.fault(run));
        text.endRow();
        if (run % 4096 == 0)
            text.flush(sink);
    }
    text.flush(sink);
}

std::string summaryOfFailures(const SweepJob& job) {
    std::size_t count = 0;
    std::size_t first = 0;
    for (std::size_t run = job.sweep().size(); run-- > 0;) {
        count += job.hasFailed(run) ? 1 : 0;
        first = job.hasFailed(run) ? run : first;
    }
    return count == 0 ? ""
                      : say("%1 of %2 runs failed; the first, at %3: %4",
                            {std::to_string(count), std::to_string(job.sweep().size()), job.sweep().describe(first),
                             job.fault(first)});
}

} // namespace clab
