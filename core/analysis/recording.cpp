#include "core/analysis/recording.h"

#include "core/mechanics/reports.h"

#include <algorithm>

namespace clab {
namespace {

constexpr std::size_t fewestSamples = 800;
constexpr std::size_t mostSamples = 20000;
constexpr std::size_t mostValues = 4'000'000;
constexpr std::size_t samplesInAStep = 6;
constexpr std::size_t samplesPerMomentary = 7;

} // namespace

Recording::Recording(Run& run, double from, double until)
    : m_recipe(run.recipe()), m_channels(equations().channels().size()), m_slots(probes().recorded.size()),
      m_ending(run.ending(until)), m_largestMomentary(probes().momentary.size()) {
    until = m_ending ? m_ending->time : until;
    from = std::min(from, until);
    // The last values before a singularity would dwarf all the others.
    if (m_ending && !m_ending->failure.empty())
        until -= (until - from) / fewestSamples;
    // The solver's own steps say how lively the motion is.
    const std::size_t lastStep = run.stateAt(until).steps;
    const std::size_t intervals =
        std::clamp(samplesInAStep * (lastStep - run.stateAt(from).steps), fewestSamples,
                   std::clamp(mostValues / (m_channels.size() + m_slots.size()), fewestSamples, mostSamples));

    std::size_t jumps = 0;
    double reached = from > 0 ? from : -1;
    for (std::size_t i = 0; i <= intervals; ++i) {
        const double time = std::lerp(from, until, static_cast<double>(i) / static_cast<double>(intervals));
        for (; jumps < mostJumps && size() * (m_channels.size() + m_slots.size()) < 3 * mostValues; ++jumps) {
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
    }
    m_fault = run.faultUntil(until);
    if (m_recipe.start || !m_recipe.changes.empty())
        withdrawPredictions(m_recipe.start ? 0 : m_recipe.changes.front().time);
    m_noise = Noise(*this);
}

void Recording::add(const Sample& sample) {
    m_times.push_back(sample.time);
    for (std::size_t i = 0; i < m_channels.size(); ++i)
        m_channels[i].push_back(sample.channels[i]);
    for (std::size_t i = 0; i < m_slots.size(); ++i)
        m_slots[i].push_back(sample.recorded[i]);
    for (std::size_t i = 0; i < sample.momentary.size(); ++i)
        m_largestMomentary[i] = std::max(m_largestMomentary[i], std::abs(sample.momentary[i]));
}

const Probes& Recording::probes() const {
    return m_recipe.reports->probes();
}

void Recording::withdrawPredictions(double from) {
    const auto first = std::lower_bound(m_times.begin(), m_times.end(), from) - m_times.begin();
    for (const Slot slot : probes().predictions)
        std::fill(m_slots[slot].begin() + first, m_slots[slot].end(), noValue);
}

void Recording::countDigits(Run run) {
    const std::vector<Channel>& channels = equations().channels();
    const auto channel = std::ranges::find_if(channels, &Channel::countsDigits);
    if (channel == channels.end())
        return; // the model uses the name for something else
    const auto index = static_cast<std::size_t>(channel - channels.begin());
    run.choose({index});
    for (std::size_t i = 0; i < size(); ++i) {
        m_channels[index][i] = run.chosenAt(m_times[i]).front();
        if (!m_digitsLostAt && m_channels[index][i] < fewestDigits)
            m_digitsLostAt = m_times[i];
    }
    m_digitsChannel = index;
}

void Recording::addDigitsTo(Sample& sample) const {
    if (m_digitsChannel)
        sample.channels[*m_digitsChannel] =
            m_channels[*m_digitsChannel][std::max<std::size_t>(samplesUntil(sample.time), 1) - 1];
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
