#include "core/experiment/showcase.h"

#include "core/analysis/natural_duration.h"
#include "core/analysis/recording.h"
#include "core/analysis/time_scale.h"
#include "core/integration/run.h"
#include "core/mechanics/equations.h"
#include "core/scene/footage.h"
#include "core/support/rounding.h"
#include "core/toml/toml_value.h"

#include <algorithm>
#include <cmath>

namespace clab {
namespace {

struct Glimpse {
    double time = 0;
    double reach = 0; // of the body that is farthest from the origin
    double lowest = 0;
    double kinetic = 0;
    Vec3 first; // the place of the first body
};

/// A rough look at a run.
struct Trial {
    double extent(std::size_t axis) const { return places.at(axis).size(); }

    std::vector<Glimpse> glimpses;
    std::array<Interval, 3> places;
    double radius = 0;    // of the largest body that has one
    double apparatus = 0; // how far it reaches from the origin, if it is larger than the bodies
    double lastEvent = 0; // while they are near that
    std::optional<double> ending;
    bool isFigure = false; // whether it has solids, or is drawn flat
};

Trial measuredAt(const View& view, const SlotValues& start) {
    Trial trial;
    for (const View::Body& body : view.bodies)
        trial.radius = std::max(trial.radius, body.form == View::Body::Form::UsualPoint ? 0 : start[body.radius]);
    double reach = 0;
    double width = 0;
    for (const Slot landmark : view.landmarks) {
        reach = std::max(reach, start.vectorAt(landmark).length());
        width = std::max(width, (start.vectorAt(landmark) - start.vectorAt(view.landmarks.front())).length());
    }
    trial.apparatus = width > 3 * trial.radius && view.landmarks.size() > 2 ? reach : 0;
    return trial;
}

void addGlimpse(Trial& trial, const View& view, const Sample& sample, std::size_t kinetic) {
    const SlotValues values{sample.recorded};
    Glimpse& glimpse = trial.glimpses.emplace_back(
        Glimpse{sample.time, 0, Range::largest, sample.channels[kinetic], values.vectorAt(view.bodies.front().at)});
    for (const View::Body& body : view.bodies) {
        const Vec3 at = values.vectorAt(body.at);
        glimpse.reach = std::max(glimpse.reach, at.length());
        glimpse.lowest = std::min(glimpse.lowest, at.z);
        trial.isFigure = trial.isFigure || !body.isBall() || view.isFlat;
        for (std::size_t axis = 0; axis < 3; ++axis)
            trial.places.at(axis).include(at[axis]);
    }
}

Trial tryOut(const Experiment& experiment) {
    constexpr int count = 200;
    constexpr std::size_t mostSteps = 1500;
    Run run(experiment.recipes().front());
    const View& view = experiment.presentationOf(run.recipe())->picture.views().front();
    const std::size_t kinetic = run.equations().channelIndex("kinetic_energy");
    run.setObserver([calls = std::size_t(0)](double) mutable {
        if (++calls > mostSteps / 10)
            throw std::range_error("lively");
    });
    Trial trial = measuredAt(view, {run.at(0, Detail::Recorded).recorded});
    try {
        double seen = 0;
        for (int i = 0; i <= count && !trial.ending; ++i) {
            const double time = experiment.duration * i / count;
            const bool isNear = i == 0 || trial.apparatus == 0 || trial.glimpses.back().reach < 2 * trial.apparatus;
            while (const std::optional<Jump> jump = run.nextJump(seen, time)) {
                seen = jump->time;
                trial.lastEvent = isNear && !jump->events.empty() ? seen : trial.lastEvent;
            }
            seen = time;
            addGlimpse(trial, view, run.at(time, Detail::Recorded), kinetic);
            if (const std::optional<Ending> ending = run.ending(time))
                trial.ending = ending->time;
        }
    } catch (const std::range_error&) {
        return trial; // what is known so far must do, as the window waits for this
    }
    return trial;
}

/// For a motion that runs away: a little beyond the last event or the last slowing down.
std::optional<double> timeOfEscape(const Trial& trial) {
    const std::vector<Glimpse>& all = trial.glimpses;
    double settled = trial.lastEvent;
    for (std::size_t i = 1; i < all.size(); ++i) {
        // One body may fall away while another swings on.
        const double before = i > 1 ? all[i - 1].reach - all[i - 2].reach : 0;
        const bool fallsAway =
            before > 0 && all[i].reach - all[i - 1].reach > before && all[i].lowest < all[i - 1].lowest;
        if (all[i].kinetic < all[i - 1].kinetic * (1 - 1e-6) && !fallsAway)
            settled = std::max(settled, all[i].time);
    }
    double size = trial.apparatus;
    double lowest = 0;
    for (const Glimpse& glimpse : all) {
        size = std::max(size, glimpse.time <= settled ? glimpse.reach : 0);
        lowest = std::min(lowest, glimpse.time <= settled ? glimpse.lowest : 0);
    }
    size = size > 0 ? size : 4 * trial.radius;
    size = size > 0 ? size : 1;
    if (all.empty() || !(all.back().reach > (trial.lastEvent > 0 ? 4 : 10) * size || std::isnan(all.back().kinetic)))
        return {};
    const double allowed = (trial.apparatus > 0 ? 1.4 : trial.lastEvent > 0 || trial.isFigure ? 2 : 2.5) * size;
    const auto beyond = std::ranges::find_if(all, [&](const Glimpse& g) {
        return g.time > settled && (!(g.reach < allowed) || (trial.isFigure && settled > 0 &&
                                                             (g.time > 1.4 * settled || g.lowest < lowest - size / 6)));
    });
    return beyond == all.end() ? std::nullopt : std::optional(beyond->time);
}

/// Where nothing more happens: the run has ended, come to rest or run away.
std::optional<double> endOfInterest(const Trial& trial) {
    const std::vector<Glimpse>& all = trial.glimpses;
    if (trial.ending > 0)
        return trial.ending;
    if (trial.lastEvent > 0 && 1.5 * trial.lastEvent < all.back().time &&
        all.back().kinetic < 1e-20 * std::ranges::max(all, {}, &Glimpse::kinetic).kinetic)
        return 1.4 * trial.lastEvent;
    return timeOfEscape(trial);
}

/// So slow that the eye can follow a body round its path.
double speedForFigure(const Trial& trial) {
    const double size = std::max({trial.extent(0), trial.extent(1), trial.extent(2), trial.apparatus});
    double way = 0;
    for (std::size_t i = 1; i < trial.glimpses.size(); ++i)
        way += (trial.glimpses[i].first - trial.glimpses[i - 1].first).length();
    const double crossings =
        size > 1e-6 * trial.glimpses.back().reach ? way / size / trial.glimpses.back().time : 0; // in a second
    return crossings > 6 ? 0.1 : crossings > 2.4 ? 0.25 : crossings > 1.5 ? 0.5 : 1;
}

/// Whether forces that balance leave a motion that is only their rounding. Given long enough, that too turns or drifts.
bool onlyRoundingMoves(const Recipe& recipe, double duration) {
    constexpr double shareOfNoise = 1e-4; // a small swing has little energy too
    Run run(recipe);
    const Recording recording(run, 0, duration);
    const std::size_t kinetic = recipe.equations->channelIndex("kinetic_energy");
    return Interval::of(recording.channel(kinetic)).magnitude() < shareOfNoise * recording.noiseFloor("J");
}

/// Two digits of the motion's own time, if that is far from seconds.
std::optional<double> unusualDuration(const Experiment& experiment) {
    const Recipe recipe = experiment.recipes().front();
    const std::optional<double> natural = naturalDuration(recipe);
    if (!natural || TimeScale(*natural).pace() == 1 || onlyRoundingMoves(recipe, *natural))
        return {};
    const double unit = TimeScale(*natural).unit().size;
    return tidied(unit * toDigits(*natural / unit, 2));
}

} // namespace

Experiment showcased(Experiment experiment) {
    const TomlValue file = TomlValue::parse(experiment.model->description().source, {});
    const Model::Variant usual = experiment.model->variant();
    const View& view = usual.presentation->picture.views().front();
    const bool hasCamera = experiment.view.cameras.contains("") || !view.axes.empty() || view.isFlat;
    if (file.find("duration") && hasCamera)
        return experiment;

    std::optional<double> unusual = file.find("duration") ? std::nullopt : unusualDuration(experiment);
    if (unusual > experiment.duration && endOfInterest(tryOut(experiment)))
        unusual.reset(); // it is only the endless fall that is slow
    experiment.duration = unusual.value_or(experiment.duration);
    double speed = unusual ? TimeScale(*unusual).pace() : experiment.speed;

    const Trial trial = tryOut(experiment);
    if (const std::optional<double> end = endOfInterest(trial); end && !unusual && !file.find("duration")) {
        experiment.duration = std::max(std::ceil(100 * *end - 1e-6), 1.0) / 100;
        speed = *end < 0.8 ? 0.1 : *end < 2.5 ? 0.25 : *end < 5 ? 0.5 : 1;
    } else if (trial.isFigure && trial.glimpses.size() > 1 && !unusual && !file.find("duration")) {
        speed = speedForFigure(trial);
        experiment.duration *= speed;
    }
    experiment.speed = file.find("speed") ? experiment.speed : speed;
    const auto extent = [&](std::size_t axis) { return trial.extent(axis); };
    if (hasCamera || std::max(extent(0), extent(1)) <= 1e-6 * trial.radius)
        return experiment;
    if (extent(2) < 0.2 * std::min(extent(0), extent(1)))
        experiment.view.cameras[""] = {.azimuth = 15, .elevation = 42};
    else if (extent(0) < 0.01 * extent(1))
        experiment.view.cameras[""] = {.azimuth = 72, .elevation = 14};
    else if (extent(1) < 0.01 * extent(0))
        experiment.view.cameras[""] = {.azimuth = 16, .elevation = 13};
    return experiment;
}

} // namespace clab
