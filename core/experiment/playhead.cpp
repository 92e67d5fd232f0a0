#include "core/experiment/playhead.h"

#include "core/analysis/time_scale.h"

namespace clab {

std::shared_ptr<const Footage> footageOf(const std::shared_ptr<const Results>& results, const Footage* held) {
    const Experiment& experiment = results->experiment();
    std::vector<Footage::Take> takes;
    for (std::size_t run = 0; run < experiment.runs.size(); ++run)
        takes.push_back(
            {&results->presentation(run).picture, {results, &results->recordings()[run]}, results->titleOf(run)});
    return std::make_shared<const Footage>(
        std::move(takes), Footage::Speeds{experiment.speed, TimeScale(experiment.duration).pace()}, held);
}

} // namespace clab
