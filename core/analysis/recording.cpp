#include "core/analysis/recording.h"

#include "core/mechanics/reports.h"

#include <algorithm>
#include <map>

namespace clab {
namespace {

constexpr std::size_t fewestSamples = 800;
constexpr std::size_t mostSamples = 20000;
constexpr std::size_t mostValues = 4'000'000;
constexpr std::size_t samplesInAStep = 6;
constexpr std::size_t samplesPerMomentary = 7;

/// The steps and the jumps.
std::pair<std::size_t, std::size_t> countsBetween(Run& run, double from, double until) {
    const State first = run.stateAt(from);
    const State& last = run.stateAt(until);
    return {last.steps - first.steps, last.jumps - first.jumps};
}

} // namespace

Recording::Recording(const Recipe& recipe)
    : m_recipe(recipe), m_columns(std::make_shared<Columns>()), m_largestMomentary(probes().momentary.size()) {}

Recording::Recording(Run& run, double from, double until, double share) : Recording(run.recipe()) {
    m_ending = run.ending(until);
    until = m_ending ? m_ending->time : until;
    from = std::min(from, until);
    // The last values before a singularity would dwarf all the others.
    if (m_ending && !m_ending->failure.empty())
        until -= (until - from) / fewestSamples;
    const auto [steps, jumps] = countsBetween(run, from, until);
    record(run, from, until, intervalsFor(steps, share), jumps);
}

std::optional<Recording> Recording::inOnePass(Run& run, double from, double until, double share) {
    constexpr std::size_t parts = 8;
    const auto [steps, jumps] = countsBetween(run, from, std::lerp(from, until, 1.0 / parts));
    if (steps < 5)
        return {};
    Recording recording(run.recipe());
    const std::size_t intervals = recording.intervalsFor(parts * steps, share);
    recording.record(run, from, until, intervals, parts * jumps);
    const bool isDense = 2 * intervals >= recording.intervalsFor(countsBetween(run, from, until).first, share);
    return isDense && !run.ending(until) ? std::optional(std::move(recording)) : std::nullopt;
}

std::size_t Recording::width() const {
    return equations().channels().size() + probes().recorded.size();
}

/// The solver's own steps say how lively the motion is.
std::size_t Recording::intervalsFor(std::size_t steps, double share) const {
    const auto shareOf = [share](std::size_t count) {
        return static_cast<std::size_t>(std::max(share, 0.1) * static_cast<double>(count));
    };
    return std::clamp(samplesInAStep * steps, shareOf(fewestSamples),
                      shareOf(std::clamp(mostValues / width(), fewestSamples, mostSamples)));
}

void Recording::layOutColumns(std::size_t rows) {
    Columns& columns = *m_columns;
    columns.firstProbe = equations().channels().size();
    const std::vector<std::uint32_t> registers =
        m_recipe.reports->compiled({Report::Kind::Recorded})->values.outputRegisters();
    std::map<std::pair<std::uint32_t, bool>, std::size_t> known;
    for (std::size_t output = 0; output < registers.size(); ++output) {
        const bool mayBeWithdrawn =
            output >= columns.firstProbe && std::ranges::count(probes().predictions, output - columns.firstProbe) > 0;
        const auto [entry, isNew] = known.try_emplace({registers[output], mayBeWithdrawn}, columns.all.size());
        if (isNew)
            columns.all.emplace_back(Columns::Column{output, {}}).values.reserve(rows);
        columns.places.push_back(entry->second);
    }
}

void Recording::record(Run& run, double from, double until, std::size_t intervals, std::size_t expectedJumps) {
    layOutColumns(intervals + 1 + 2 * std::min(expectedJumps + 1, intervals));
    std::size_t jumps = 0;
    double reached = from > 0 ? from : -1;
    for (std::size_t i = 0; i <= intervals; ++i) {
        const double time = std::lerp(from, until, static_cast<double>(i) / static_cast<double>(intervals));
        for (; jumps < mostJumps && size() * width() < 3 * mostValues; ++jumps) {
            const std::optional<Jump> jump = run.nextJump(reached, time);
            if (!jump)
                break;
            reached = jump->time;
            add(run.before(reached, Detail::Recorded));
            add(run.at(reached, Detail::Recorded));
            for (const std::string& name : jump->events)
                m_events.push_back({reached, name});
        }
        if (m_times.empty() || time > m_times.back())
            add(run.at(time, i % samplesPerMomentary == 0 ? Detail::All : Detail::Recorded));
        if (m_warning.empty())
            m_warning = run.warningAt(time);
        reached = time;
        if (run.stateAt(time).ended)
            break;
    }
    m_fault = run.faultUntil(until);
    if (m_recipe.start || !m_recipe.changes.empty())
        withdrawPredictions(m_recipe.start ? 0 : m_recipe.changes.front().time);
    m_noise = Noise(*this);
}

void Recording::add(const Sample& sample) {
    m_times.push_back(sample.time);
    const std::size_t firstProbe = m_columns->firstProbe;
    for (auto& [output, values] : m_columns->all)
        values.push_back(output < firstProbe ? sample.channels[output] : sample.recorded[output - firstProbe]);
    for (std::size_t i = 0; i < sample.momentary.size(); ++i)
        m_largestMomentary[i] = std::max(m_largestMomentary[i], std::abs(sample.momentary[i]));
}

const Probes& Recording::probes() const {
    return m_recipe.reports->probes();
}

void Recording::withdrawPredictions(double from) {
    const auto first = std::lower_bound(m_times.begin(), m_times.end(), from) - m_times.begin();
    for (const Slot slot : probes().predictions)
        std::ranges::fill(std::span(m_columns->of(m_columns->firstProbe + slot)).subspan(first), noValue);
}

void Recording::countDigits(Run run) {
    const std::vector<Channel>& channels = equations().channels();
    const auto channel = std::ranges::find_if(channels, &Channel::countsDigits);
    if (channel == channels.end())
        return; // the model uses the name for something else
    const auto index = static_cast<std::size_t>(channel - channels.begin());
    run.choose({index});
    const std::span<const double> digits = run.chosenAt(m_times);
    m_digits.assign(digits.begin(), digits.end());
    if (const auto lost = std::ranges::find_if(m_digits, [](double count) { return count < fewestDigits; });
        lost != m_digits.end())
        m_digitsLostAt = m_times[lost - m_digits.begin()];
    m_digitsChannel = index;
}

void Recording::addDigitsTo(Sample& sample) const {
    if (m_digitsChannel)
        sample.channels[*m_digitsChannel] = m_digits[std::max<std::size_t>(samplesUntil(sample.time), 1) - 1];
}

bool Recording::showsEvent(std::size_t sample, const std::string& name) const {
    if (!followsJump(sample))
        return false;
    const auto earlier = [](const Event& a, const Event& b) { return a.time < b.time; };
    const auto [first, last] = std::equal_range(m_events.begin(), m_events.end(), Event{m_times[sample]}, earlier);
    return std::any_of(first, last, [&name](const Event& event) { return name.empty() || event.name == name; });
}

std::size_t Recording::samplesUntil(double time) const {
    return std::upper_bound(m_times.begin(), m_times.end(), time) - m_times.begin();
}

} // namespace clab
