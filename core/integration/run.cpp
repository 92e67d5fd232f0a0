#include "core/integration/run.h"

#include "core/integration/integrator.h"
#include "core/integration/redundancy.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {
namespace {

constexpr std::size_t mostCheckpoints = 4096;
constexpr std::size_t stepsPerObservation = 16;

void copyFinite(Values values, std::vector<double>& result) {
    result.resize(values.size());
    std::transform(values.begin(), values.end(), result.begin(),
                   [](double x) { return std::isfinite(x) ? x : noValue; });
}

} // namespace

std::string Ending::message() const {
    return say("the run stopped at t = %1 s", {roundedText(time)}) + (failure.empty() ? "" : ": " + failure);
}

Run::Run(Recipe recipe)
    : m_recipe(std::move(recipe)), m_integrator(std::make_unique<Integrator>(m_recipe)),
      m_current(m_integrator->start()) {
    m_checkpoints.push_back(std::make_shared<const State>(m_current));
}

Run::Run(const Run& other)
    : m_recipe(other.m_recipe), m_integrator(std::make_unique<Integrator>(m_recipe)), m_chosen(other.m_chosen),
      m_checkpoints(other.m_checkpoints), m_stepsPerCheckpoint(other.m_stepsPerCheckpoint), m_current(other.m_current) {
}

Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

const State& Run::next() {
    if (!m_hasNext)
        m_integrator->advance(m_current, m_next);
    m_hasNext = true;
    return m_next;
}

void Run::moveOn() {
    next();
    std::swap(m_current, m_next);
    m_hasNext = false;
    remember();
    if (m_observer && m_current.steps % stepsPerObservation == 0)
        m_observer(m_current.time);
}

void Run::remember() {
    if (m_current.steps < m_checkpoints.back()->steps + m_stepsPerCheckpoint || m_current.ended)
        return;
    if (m_checkpoints.size() == mostCheckpoints) {
        for (std::size_t i = 1; i < mostCheckpoints / 2; ++i)
            m_checkpoints[i] = std::move(m_checkpoints[2 * i]);
        m_checkpoints.resize(mostCheckpoints / 2);
        m_stepsPerCheckpoint *= 2;
    }
    m_checkpoints.push_back(std::make_shared<const State>(m_current));
}

/// Makes m_current the last state at or before `time`.
void Run::seek(double time, bool includeJump) {
    const auto reached = [=](const State& state) {
        return state.time < time || (state.time == time && (includeJump || state.steps == 0));
    };
    if (m_hasNext && reached(m_current) && !reached(m_next))
        return;
    const auto later = std::partition_point(m_checkpoints.begin() + 1, m_checkpoints.end(),
                                            [&](const auto& checkpoint) { return reached(*checkpoint); });
    const State& nearest = **(later - 1);
    if (!reached(m_current) || nearest.steps > m_current.steps) {
        m_current = nearest;
        m_hasNext = false;
    }
    while (!m_current.ended && m_current.time < time && reached(next()))
        moveOn();
}

Sample Run::sample(double time, Detail detail) {
    Sample result{m_current.ended ? m_current.time : time};
    constexpr std::array kinds{Report::Kind::Channels, Report::Kind::Picture, Report::Kind::Textbook};
    const Values all = m_integrator->read({kinds.at(static_cast<std::size_t>(detail))}, m_current, result.time);
    const std::size_t channels = equations().channels().size();
    const std::size_t slots = detail >= Detail::Picture ? equations().picture().formulas().size() : 0;
    copyFinite(all.first(channels), result.channels);
    copyFinite(all.subspan(channels, slots), result.picture);
    copyFinite(all.subspan(channels + slots), result.textbook);
    return result;
}

Values Run::readChosen(double time) {
    return m_integrator->read(m_chosen, m_current, m_current.ended ? m_current.time : std::max(time, 0.0));
}

Values Run::chosenAt(double time) {
    seek(std::max(time, 0.0), true);
    return readChosen(time);
}

Values Run::chosenBefore(double time) {
    seek(std::max(time, 0.0), false);
    return readChosen(time);
}

Sample Run::at(double time, Detail detail) {
    time = std::max(time, 0.0);
    seek(time, true);
    return sample(time, detail);
}

Sample Run::before(double time, Detail detail) {
    time = std::max(time, 0.0);
    seek(time, false);
    return sample(time, detail);
}

double Run::value(const std::string& channel, double time) {
    return at(time).channels[equations().channelIndex(channel)];
}

std::optional<Jump> Run::nextJump(double after, double until) {
    seek(std::max(after, 0.0), true);
    if (after < 0 && !m_current.events.empty())
        return Jump{0, m_current.events};
    while (!m_current.ended && m_current.time < until && next().time <= until) {
        // The state before the jump stays current, as it is usually asked for next.
        if (m_next.jumped && m_next.failure.empty())
            return Jump{m_next.time, m_next.events};
        moveOn();
    }
    return {};
}

std::optional<Ending> Run::ending(double until) {
    const State& state = stateAt(until);
    // A failure at the very time asked for is one of the step after it.
    if (!state.ended || (state.time == until && !state.failure.empty()))
        return {};
    return Ending{state.time, state.failure};
}

const State& Run::stateAt(double time) {
    seek(std::max(time, 0.0), true);
    return m_current;
}

double Run::endOfStep(double time) {
    return stateAt(time).ended ? m_current.time : next().time;
}

std::string Run::warningAt(double time) {
    return redundancyWarning(equations(), stateAt(time).phase);
}

double Run::largestDrift() const {
    return m_integrator->largestDrift();
}

} // namespace clab
