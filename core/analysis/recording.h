#pragma once

#include "core/analysis/noise.h"
#include "core/integration/run.h"
#include "core/mechanics/probes.h"

#include <span>

namespace clab {

struct Event {
    double time = 0;
    std::string name;
};

/// A run sampled over a stretch of time, densely enough to draw: evenly, and on both sides of each jump.
class Recording {
public:
    /// Past this many jumps, the rest are neither marked nor sampled.
    static constexpr std::size_t mostJumps = 20000;
    /// With fewer digits than this, an error shows in a graph.
    static constexpr int fewestDigits = 3;

    /// The run's observer can cancel this. A stretch that is only a `share` of a graph's width needs fewer samples.
    Recording(Run& run, double from, double until, double share = 1);
    /// The same without first integrating the stretch to count its steps: they are guessed from its beginning. Nothing
    /// if they are too few for that to pay, if there turn out to be far more, or if the run ends.
    static std::optional<Recording> inOnePass(Run& run, double from, double until, double share);

    const Recipe& recipe() const { return m_recipe; }
    const Equations& equations() const { return *m_recipe.equations; }
    const Probes& probes() const;

    std::size_t size() const { return m_times.size(); }
    /// In order. The two sides of a jump have the same time.
    std::span<const double> times() const { return m_times; }
    bool followsJump(std::size_t sample) const { return sample > 0 && m_times[sample] == m_times[sample - 1]; }
    /// Whether a sample is the state just after an event: that one, or any for no name.
    bool showsEvent(std::size_t sample, const std::string& name = {}) const;
    std::size_t samplesUntil(double time) const;

    std::span<const double> channel(std::size_t index) const {
        return index == m_digitsChannel ? m_digits : m_columns->of(index);
    }
    std::span<const double> slot(Slot index) const { return m_columns->of(m_columns->firstProbe + index); }

    const std::vector<Event>& events() const { return m_events; }
    const std::optional<Ending>& ending() const { return m_ending; }
    /// The first that the run gave, or nothing.
    const Message& warning() const { return m_warning; }

    /// See Run::faultUntil().
    const Message& fault() const { return m_fault; }

    /// Fills in the channel `digits`, which has no values until then. `run` has the same recipe, and can cancel this.
    void countDigits(Run run);
    /// From when fewer than fewestDigits remain, if they have been counted.
    const std::optional<double>& digitsLostAt() const { return m_digitsLostAt; }
    /// Gives a sample of this run the digits that have been counted for its time.
    void addDigitsTo(Sample& sample) const;

    /// About the largest size of a momentary probe.
    double largestMomentary(Slot slot) const { return m_largestMomentary[slot]; }

    /// In this run, a value of this unit below the returned size is rounding noise.
    double noiseFloor(const std::string& unit) const { return m_noise.floorOf(unit); }
    double noiseFloor(std::size_t channel) const { return m_noise.floorOf(channel); }

private:
    /// The outputs are the channels, then the recorded probes. About half repeat another, and share its column.
    struct Columns {
        struct Column {
            std::size_t output = 0; // the first that it holds
            std::vector<double> values;
        };

        std::vector<double>& of(std::size_t output) { return all[places[output]].values; }

        std::vector<Column> all;
        std::vector<std::size_t> places; // for each output
        std::size_t firstProbe = 0;
    };

    explicit Recording(const Recipe& recipe);

    std::size_t width() const;
    std::size_t intervalsFor(std::size_t steps, double share) const;
    void layOutColumns(std::size_t rows);
    void record(Run& run, double from, double until, std::size_t intervals, std::size_t expectedJumps);
    void add(const Sample& sample);
    void withdrawPredictions(double from);

    Recipe m_recipe;
    std::vector<double> m_times;
    std::shared_ptr<Columns> m_columns; // copies share them, as only record() writes
    std::vector<Event> m_events;
    std::optional<Ending> m_ending;
    Message m_warning;
    Message m_fault;
    std::optional<std::size_t> m_digitsChannel;
    std::vector<double> m_digits;
    std::optional<double> m_digitsLostAt;
    std::vector<double> m_largestMomentary;
    Noise m_noise;
};

} // namespace clab
