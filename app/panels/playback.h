#pragma once

#include "app/style/numbers.h"
#include "core/analysis/time_scale.h"
#include "core/experiment/results.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// The clock. It follows wall time, so slow drawing drops frames and never slows the motion.
class Playback : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lab makes this")
    Q_PROPERTY(double time READ time NOTIFY timeChanged)
    Q_PROPERTY(double end READ end NOTIFY spanChanged)
    /// The time as the clock reads it, in its unit, which is `unitSize` seconds.
    Q_PROPERTY(QString reading READ reading NOTIFY readingChanged)
    Q_PROPERTY(bool isPastDuration READ isPastDuration NOTIFY readingChanged)
    Q_PROPERTY(QString endReading READ endReading NOTIFY spanChanged)
    Q_PROPERTY(QString timeText READ timeText NOTIFY readingChanged)
    Q_PROPERTY(QString unit READ unit NOTIFY spanChanged)
    Q_PROPERTY(double unitSize READ unitSize NOTIFY spanChanged)
    Q_PROPERTY(QString stepText READ stepText NOTIFY spanChanged)
    /// Those that the menu offers.
    Q_PROPERTY(QList<double> speeds READ speeds NOTIFY speedChanged)
    Q_PROPERTY(QStringList speedLabels READ speedLabels NOTIFY speedChanged)
    Q_PROPERTY(QString speedLabel READ speedLabel NOTIFY speedChanged)
    Q_PROPERTY(bool playing READ playing WRITE setPlaying NOTIFY stateChanged)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PROPERTY(bool looping READ looping WRITE setLooping NOTIFY stateChanged)
    Q_PROPERTY(bool scrubbing READ scrubbing WRITE setScrubbing NOTIFY stateChanged)
    Q_PROPERTY(bool pausesAtEvents MEMBER m_pausesAtEvents NOTIFY stateChanged)
    Q_PROPERTY(bool hasEvents READ hasEvents NOTIFY spanChanged)

public:
    /// Seconds since any fixed moment.
    using WallClock = std::function<double()>;

    explicit Playback(QObject* parent = nullptr, WallClock wallClock = {});

    /// Takes an experiment's speed and ending.
    void adopt(const Experiment& experiment);
    void setResults(const Results& results);

    double time() const { return m_time; }
    double end() const { return m_end; }
    const std::vector<Event>& events() const { return m_events; }
    /// Whether time runs on past the end of what is computed.
    bool goesOn() const { return m_atEnd == AtEnd::GoOn && !m_endIsFinal; }

    bool isPastDuration() const { return m_time > m_duration; }

    QString reading() const;
    QString endReading() const { return compactText(m_end * m_unit.factor, 6); }
    /// With the unit.
    QString timeText() const { return m_unit.after(reading()); }
    QString unit() const { return m_unit.text; }
    double unitSize() const { return m_scale.unit().size; }
    QString stepText() const;
    /// Seconds, from what is typed in the clock's unit or in another. Throws InputError.
    double typedTime(const QString& text) const;
    /// The last round time, of those that step() stops at.
    double roundedDown(double time) const;

    bool hasEvents() const { return !m_events.empty(); }
    AtEnd atEnd() const { return m_atEnd; }

    bool playing() const { return m_playing; }
    void setPlaying(bool playing);
    double speed() const { return m_speed; }
    void setSpeed(double speed);
    QList<double> speeds() const;
    QStringList speedLabels() const;
    QString speedLabel() const { return labelOf(m_speed); }
    bool looping() const { return m_atEnd == AtEnd::Loop; }
    void setLooping(bool looping);
    /// While the timeline is held, the clock waits.
    bool scrubbing() const { return m_scrubbing; }
    void setScrubbing(bool scrubbing);

    Q_INVOKABLE void seek(double time);
    /// Pauses, and moves by hundredths of a second, or what the run's scale has in their place.
    Q_INVOKABLE void step(int count);
    /// Pauses at the next event, or for a negative direction at the one before. Without one it stays.
    Q_INVOKABLE void seekEvent(int direction);
    /// Pauses at a typed time, and returns what is wrong with it, or nothing.
    Q_INVOKABLE QString seekTyped(const QString& text);
    /// Catches up with the wall clock. Call once a frame.
    Q_INVOKABLE void tick();

signals:
    void timeChanged();
    void spanChanged();
    void readingChanged();
    void speedChanged();
    void stateChanged();

private:
    std::optional<double> eventAfter(double time) const;
    QString labelOf(double speed) const;

    WallClock m_wallClock;
    double m_lastTick = 0;
    double m_time = 0;
    double m_end = 1;
    double m_computed = Range::largest; // the clock waits there for the rest
    double m_duration = 1;
    bool m_endIsFinal = false;
    std::vector<Event> m_events;
    bool m_playing = false;
    bool m_scrubbing = false;
    bool m_pausesAtEvents = false;
    TimeScale m_scale;
    DisplayUnit m_unit{"s"};
    double m_speed = 1;
    double m_pace = 1;      // that the duration suggests
    double m_menuSpeed = 1; // that the menu offers multiples of
    AtEnd m_atEnd = AtEnd::Loop;
    AtEnd m_withoutLoop = AtEnd::Stop;
};

} // namespace clab
