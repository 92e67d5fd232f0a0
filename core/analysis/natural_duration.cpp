#include "core/analysis/natural_duration.h"

#include "core/analysis/time_scale.h"
#include "core/integration/run.h"
#include "core/mechanics/equations.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clab {
namespace {

constexpr int mostSteps = 300;
constexpr int samplesPerStep = 4;
constexpr double longestSearch = 1e30;
constexpr int turnsToShow = 6;

/// The start of a run, sampled as densely as the solver steps, whatever the scale of its time.
class PilotRun {
public:
    explicit PilotRun(const Recipe& recipe) : m_run(recipe), m_samples{m_run.at(0)} {
        for (int step = 0; step < mostSteps && reached() < longestSearch; ++step) {
            const double from = reached();
            const double to = std::min(m_run.endOfStep(from), longestSearch);
            if (!(to > from))
                break;
            for (int i = 1; i <= samplesPerStep; ++i)
                m_samples.push_back(m_run.at(std::lerp(from, to, static_cast<double>(i) / samplesPerStep)));
        }
    }

    const std::vector<Sample>& samples() const { return m_samples; }
    double reached() const { return m_samples.back().time; }

    /// When a channel first meets a condition, from a sample on. A single step may be far longer than that.
    std::optional<double> firstTime(std::size_t channel, const std::function<bool(double)>& holds,
                                    std::size_t after = 0) {
        for (std::size_t i = after + 1; i < m_samples.size(); ++i) {
            if (!holds(m_samples[i].channels[channel]))
                continue;
            double early = m_samples[i - 1].time;
            double late = m_samples[i].time;
            while (late - early > 0.01 * late && late > 1 / longestSearch) {
                const double middle = (early + late) / 2;
                (holds(m_run.at(middle).channels[channel]) ? late : early) = middle;
            }
            return late;
        }
        return {};
    }

private:
    Run m_run;
    std::vector<Sample> m_samples;
};

/// One coordinate, by its channels.
struct Track {
    std::size_t value = 0;
    std::size_t rate = 0;
    std::string unit;
    double start = 0;
};

std::vector<Track> tracksOf(const Equations& equations, const PilotRun& pilot) {
    std::vector<Track> tracks;
    for (const System::Freedom& freedom : equations.system().freedoms()) {
        if (indexOfName(equations.channels(), freedom.name + "_dot") < 0) // a spin
            continue;
        const std::size_t value = equations.channelIndex(freedom.name);
        tracks.push_back({value, equations.channelIndex(freedom.name + "_dot"), freedom.unit,
                          pilot.samples().front().channels[value]});
    }
    return tracks;
}

/// The farthest that a coordinate gets from its start, up to a time.
double travelOf(const PilotRun& pilot, const Track& track, double until) {
    double travel = 0;
    for (const Sample& sample : pilot.samples())
        travel = std::max(travel, sample.time <= until ? std::abs(sample.channels[track.value] - track.start) : 0);
    return travel;
}

/// Coming to rest counts as a turn.
std::optional<double> timeOfTurns(PilotRun& pilot, const Track& track) {
    const std::vector<Sample>& samples = pilot.samples();
    int turns = 0;
    double last = 0;
    double fastest = 0;
    for (std::size_t i = 0; i + 1 < samples.size() && turns < turnsToShow; ++i) {
        const double rate = samples[i].channels[track.rate];
        fastest = std::max(fastest, std::abs(rate));
        const auto hasTurned = [&](double later) { return std::copysign(1.0, rate) * later <= 1e-3 * fastest; };
        if (!hasTurned(rate) && hasTurned(samples[i + 1].channels[track.rate])) {
            last = pilot.firstTime(track.rate, hasTurned, i).value_or(last);
            ++turns;
        }
    }
    return turns == 0 ? std::nullopt : std::optional(turns < turnsToShow ? 2 * last : last);
}

/// For a motion that never turns: until its rate has settled, or else it is far from where things started.
std::optional<double> timeOfPassage(PilotRun& pilot, const Track& track, double startSize) {
    const double lastRate = pilot.samples().back().channels[track.rate];
    const double change = std::abs(lastRate - pilot.samples().front().channels[track.rate]);
    const std::optional<double> settled =
        pilot.firstTime(track.rate, [&](double rate) { return std::abs(rate - lastRate) < 0.01 * change; });
    if (settled && *settled < pilot.reached() / 4 && change > 1e-6 * std::abs(lastRate))
        return 2 * *settled;
    const double far = track.unit == "rad" ? turnsToShow * std::numbers::pi : 3 * startSize;
    return pilot.firstTime(track.value, [&](double value) { return far > 0 && std::abs(value - track.start) > far; });
}

} // namespace

std::optional<double> naturalDuration(const Recipe& recipe) {
    PilotRun pilot(recipe);
    std::vector<Track> tracks = tracksOf(*recipe.equations, pilot);
    double startSize = 0;
    for (const Track& track : tracks)
        startSize = std::max(startSize, std::abs(track.start));
    // Rounding moves a particle along every axis, and turns at random.
    std::erase_if(tracks, [&](const Track& track) {
        return travelOf(pilot, track, pilot.reached()) <=
               1e-9 * (track.unit == "m" ? startSize : std::abs(track.start));
    });

    std::vector<double> times;
    bool hasSlowerMotion = false;
    for (const Track& track : tracks) {
        const std::optional<double> time = timeOfTurns(pilot, track);
        if (time)
            times.push_back(*time);
        hasSlowerMotion =
            hasSlowerMotion || travelOf(pilot, track, time.value_or(0)) < 0.1 * travelOf(pilot, track, pilot.reached());
    }

    if (times.empty()) {
        for (const Track& track : tracks)
            if (const std::optional<double> time = timeOfPassage(pilot, track, startSize))
                times.push_back(*time);
    } else if (hasSlowerMotion && TimeScale(pilot.reached()).pace() == 1) {
        times.push_back(pilot.reached()); // a quick tremor has used up the steps before a slow swing could turn
    }
    if (times.empty())
        return {};
    return std::ranges::min(times, {}, [](double time) { return std::abs(std::log(time)); });
}

} // namespace clab
