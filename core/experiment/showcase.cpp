#include "core/experiment/showcase.h"

#include "core/analysis/natural_duration.h"
#include "core/analysis/time_scale.h"
#include "core/integration/run.h"
#include "core/mechanics/equations.h"
#include "core/support/rounding.h"
#include "core/toml/toml_value.h"

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

using Place = std::array<double, 3>;

struct Glimpse {
    double time = 0;
    double reach = 0; // of the body that is farthest from the origin
    double kinetic = 0;
};

struct Trial {
    std::vector<Glimpse> glimpses;
    Place low{};
    Place high{};
    double lastEvent = 0;
};

Trial tryOut(const Experiment& experiment) {
    constexpr int count = 200;
    constexpr std::size_t mostSteps = 1500;
    Run run(experiment.recipes().front());
    const std::size_t kinetic = run.equations().channelIndex("kinetic_energy");
    run.setObserver([calls = std::size_t(0)](double) mutable {
        if (++calls > mostSteps / 10)
            throw std::range_error("lively");
    });
    Trial trial;
    try {
        for (int i = 0; i <= count; ++i) {
            const double time = experiment.duration * i / count;
            while (const std::optional<Jump> jump =
                       run.nextJump(std::max(trial.lastEvent, time - experiment.duration / count), time))
                trial.lastEvent = jump->time;
            const Sample sample = run.at(time, Detail::Recorded);
            Glimpse& glimpse = trial.glimpses.emplace_back(Glimpse{sample.time, 0, sample.channels[kinetic]});
            for (const View::Body& body : experiment.presentationOf(run.recipe())->picture.views().front().bodies) {
                const double* at = &sample.recorded[body.at];
                glimpse.reach = std::max(glimpse.reach, std::hypot(at[0], at[1], at[2]));
                for (std::size_t axis = 0; axis < 3; ++axis) {
                    trial.low[axis] = std::min(trial.low[axis], at[axis]);
                    trial.high[axis] = std::max(trial.high[axis], at[axis]);
                }
            }
        }
    } catch (const std::range_error&) {
        return trial; // what is known so far must do, as the window waits for this
    }
    return trial;
}

/// The interest is in what happens up to the last event or the last slowing down, and a little beyond.
std::optional<double> endOfInterest(const Trial& trial) {
    const std::vector<Glimpse>& all = trial.glimpses;
    double settled = trial.lastEvent;
    for (std::size_t i = 1; i < all.size(); ++i)
        if (all[i].kinetic < all[i - 1].kinetic * (1 - 1e-6))
            settled = std::max(settled, all[i].time);
    double size = 0;
    for (const Glimpse& glimpse : all)
        size = std::max(size, glimpse.time <= settled ? glimpse.reach : 0);
    size = size > 0 ? size : 1;
    if (all.empty() || !(all.back().reach > 10 * size || std::isnan(all.back().kinetic)))
        return {};
    const double allowed = (trial.lastEvent > 0 ? 2 : 3.5) * size;
    const auto beyond = std::find_if(all.begin(), all.end(),
                                     [&](const Glimpse& g) { return g.time > settled && !(g.reach < allowed); });
    return beyond == all.end() ? std::nullopt : std::optional(beyond->time);
}

/// Two digits of the motion's own time, if that is far from seconds.
std::optional<double> unusualDuration(const Experiment& experiment) {
    const std::optional<double> natural = naturalDuration(experiment.recipes().front());
    if (!natural || TimeScale(*natural).pace() == 1)
        return {};
    const double unit = TimeScale(*natural).unit().size;
    return tidied(unit * roundedTo(*natural / unit, exponentOf(*natural / unit) - 1));
}

} // namespace

Experiment showcased(Experiment experiment) {
    const TomlValue file = TomlValue::parse(experiment.model->description().source, {});
    const bool hasCamera = experiment.view.cameras.contains("") ||
                           !experiment.model->variant().presentation->picture.views().front().axes.empty();
    if (file.find("duration") && hasCamera)
        return experiment;

    const std::optional<double> unusual = file.find("duration") ? std::nullopt : unusualDuration(experiment);
    experiment.duration = unusual.value_or(experiment.duration);
    if (unusual && !file.find("speed"))
        experiment.speed = TimeScale(*unusual).pace();

    const Trial trial = tryOut(experiment);
    if (const std::optional<double> end = endOfInterest(trial); end && !unusual && !file.find("duration")) {
        experiment.duration = std::round(100 * *end) / 100;
        if (!file.find("speed"))
            experiment.speed = *end < 0.8 ? 0.1 : *end < 2.5 ? 0.25 : *end < 5 ? 0.5 : 1;
    }
    const auto extent = [&](std::size_t axis) { return trial.high[axis] - trial.low[axis]; };
    if (!hasCamera && extent(2) < 0.2 * std::min(extent(0), extent(1)))
        experiment.view.cameras[""] = {.azimuth = 15, .elevation = 42};
    else if (!hasCamera && extent(0) < 0.01 * extent(1))
        experiment.view.cameras[""] = {.azimuth = 72, .elevation = 14};
    else if (!hasCamera && extent(1) < 0.01 * extent(0))
        experiment.view.cameras[""] = {.azimuth = 16, .elevation = 13};
    return experiment;
}

} // namespace clab
