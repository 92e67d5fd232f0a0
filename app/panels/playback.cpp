#include "app/panels/playback.h"

#include "app/panels/error_text.h"
#include "core/support/rounding.h"

#include <algorithm>
#include <chrono>

namespace clab {
namespace {

constexpr std::array speedFactors{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0};

double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace

Playback::Playback(QObject* parent, WallClock wallClock)
    : QObject(parent), m_wallClock(wallClock ? std::move(wallClock) : steadySeconds) {
    connect(this, &Playback::timeChanged, this, &Playback::readingChanged);
    connect(this, &Playback::spanChanged, this, &Playback::readingChanged);
}

void Playback::adopt(const Experiment& experiment) {
    m_speed = experiment.speed;
    m_pace = TimeScale(experiment.duration).pace();
    const bool isNearPace =
        m_speed >= tidied(speedFactors.front() * m_pace) && m_speed <= tidied(speedFactors.back() * m_pace);
    m_menuSpeed = isNearPace ? m_pace : m_speed;
    m_atEnd = experiment.atEnd;
    m_withoutLoop = experiment.atEnd == AtEnd::GoOn ? AtEnd::GoOn : AtEnd::Stop;
    emit speedChanged();
    emit stateChanged();
}

void Playback::setResults(const Results& results) {
    m_end = results.planned();
    m_computed = results.planned() > results.until() ? results.until() : Range::largest;
    m_duration = results.experiment().duration;
    m_scale = TimeScale(spanOf(results));
    m_unit = DisplayUnit("s", spanOf(results));
    // A new duration on another scale would otherwise pass in a flash, or never.
    if (const double pace = TimeScale(m_duration).pace(); pace != m_pace) {
        m_speed = m_menuSpeed = m_pace = pace;
        emit speedChanged();
    }
    m_endIsFinal = results.ending().has_value();
    m_events = results.events();
    if (!goesOn())
        m_time = std::min(m_time, m_end);
    emit spanChanged();
}

QString Playback::reading() const {
    return fixedText(m_time * m_unit.factor, m_scale.decimals());
}

QString Playback::stepText() const {
    return compactText(m_scale.timeOfTick(1) * m_unit.factor);
}

double Playback::typedTime(const QString& text) const {
    return parseTime(m_unit.typed(text).toStdString());
}

double Playback::roundedDown(double time) const {
    return m_scale.timeOfTick(std::floor(m_scale.ticksAt(time) + 1e-6));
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
    m_speed = std::clamp(speed, Range::smallest, Range::largest);
    emit speedChanged();
}

QList<double> Playback::speeds() const {
    QList<double> all;
    for (const double factor : speedFactors)
        all.append(tidied(factor * m_menuSpeed));
    return all;
}

QStringList Playback::speedLabels() const {
    QStringList labels;
    for (const double speed : speeds())
        labels.append(labelOf(speed));
    return labels;
}

QString Playback::labelOf(double speed) const {
    if (m_menuSpeed == 1)
        return compactText(speed, 3) + "×";
    // Below the last prefix, 0.1 as still reads better than a power of ten.
    const DisplayUnit own("s", m_menuSpeed);
    const DisplayUnit unit = own.hasPower() ? DisplayUnit("s", 10 * m_menuSpeed) : own;
    return tr("%1 per second").arg(unit.after(compactText(speed * unit.factor, 3)));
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
    m_time = std::clamp(time, 0.0, goesOn() ? Range::largest : m_end);
    m_lastTick = m_wallClock();
    emit timeChanged();
}

void Playback::step(int count) {
    setPlaying(false);
    seek(m_scale.timeOfTick(std::round(m_scale.ticksAt(m_time)) + count));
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
        const double time = typedTime(text);
        if (time < 0 || (time > m_end && !goesOn()))
            return tr("The time must be between 0 and %1").arg(m_unit.after(endReading()));
        setPlaying(false);
        seek(time);
        return {};
    } catch (const InputError& error) {
        return errorText(error);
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
    if (m_time >= m_end && !goesOn()) {
        const bool wraps = looping() && m_end > 0 && m_playing;
        m_time = wraps ? std::fmod(m_time, m_end) : m_end;
        if (!wraps)
            setPlaying(false);
    }
    emit timeChanged();
}

} // namespace clab
