#include "app/bridge/playback.h"

#include "app/style/numbers.h"
#include "core/expression/formula.h"
#include "core/support/errors.h"

#include <algorithm>
#include <chrono>

namespace clab {
namespace {

double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace

Playback::Playback(QObject* parent, WallClock wallClock)
    : QObject(parent), m_wallClock(wallClock ? std::move(wallClock) : steadySeconds) {}

void Playback::adopt(const Experiment& experiment) {
    m_speed = experiment.speed;
    m_atEnd = experiment.atEnd;
    m_withoutLoop = experiment.atEnd == AtEnd::GoOn ? AtEnd::GoOn : AtEnd::Stop;
    emit stateChanged();
}

void Playback::setResults(const Results& results) {
    m_end = results.planned();
    m_computed = results.planned() > results.until() ? results.until() : Experiment::longestDuration;
    m_duration = results.experiment().duration;
    m_endIsFinal = results.ending().has_value();
    m_events = results.events();
    if (!goesOn())
        m_time = std::min(m_time, m_end);
    emit spanChanged();
}

void Playback::setPlaying(bool playing) {
    if (playing && m_time >= m_end && !goesOn())
        seek(0);
    m_playing = playing;
    m_lastTick = m_wallClock();
    emit stateChanged();
}

void Playback::setSpeed(double speed) {
    tick();
    m_speed = std::clamp(speed, Experiment::slowestSpeed, Experiment::fastestSpeed);
    emit stateChanged();
}

void Playback::setLooping(bool looping) {
    m_atEnd = looping ? AtEnd::Loop : m_withoutLoop;
    if (looping && m_time > m_duration)
        seek(0);
    emit stateChanged();
}

void Playback::setScrubbing(bool scrubbing) {
    m_scrubbing = scrubbing;
    m_lastTick = m_wallClock();
    emit stateChanged();
}

void Playback::seek(double time) {
    if (std::isnan(time))
        return;
    m_time = std::clamp(time, 0.0, goesOn() ? Experiment::longestDuration : m_end);
    m_lastTick = m_wallClock();
    emit timeChanged();
}

void Playback::step(int count) {
    constexpr double perSecond = 100;
    setPlaying(false);
    seek((std::round(m_time * perSecond) + count) / perSecond);
}

std::optional<double> Playback::eventAfter(double time) const {
    const auto next = std::partition_point(m_events.begin(), m_events.end(),
                                           [time](const Event& event) { return event.time <= time; });
    return next == m_events.end() ? std::nullopt : std::optional(next->time);
}

void Playback::seekEvent(int direction) {
    const auto later = std::partition_point(m_events.begin(), m_events.end(),
                                            [this](const Event& event) { return event.time < m_time; });
    const double earlier = later == m_events.begin() ? m_time : (later - 1)->time;
    const double target = direction < 0 ? earlier : eventAfter(m_time).value_or(m_time);
    setPlaying(false);
    seek(target);
}

QString Playback::seekTyped(const QString& text) {
    try {
        const double time = parseValue((text.endsWith(" s") ? text.chopped(2) : text).toStdString());
        if (time < 0 || (time > m_end && !goesOn()))
            return tr("The time must be between 0 and %1 s").arg(compactText(m_end, 6));
        setPlaying(false);
        seek(time);
        return {};
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
}

void Playback::tick() {
    if (!m_playing || m_scrubbing)
        return;
    const double now = m_wallClock();
    const double before = m_time;
    m_time = std::min(m_time + m_speed * (now - std::exchange(m_lastTick, now)), std::max(m_computed, before));
    if (const std::optional<double> event = eventAfter(before); m_pausesAtEvents && event && *event <= m_time) {
        m_time = *event;
        setPlaying(false);
    }
    const double finish = std::min(m_end, m_duration);
    const bool finishes = before <= finish && m_time >= finish;
    if (m_time >= m_end && !goesOn()) {
        const bool wraps = looping() && m_end > 0 && m_playing;
        m_time = wraps ? std::fmod(m_time, m_end) : m_end;
        if (!wraps)
            setPlaying(false);
    }
    emit timeChanged();
    if (finishes)
        emit finished();
}

} // namespace clab
