#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// How well the scene is drawn while it plays. A paused scene and an export are always drawn in full.
class Quality : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// The user's choice, which is remembered: automatic, best or fastest.
    Q_PROPERTY(int choice READ choice WRITE setChoice NOTIFY changed)
    Q_PROPERTY(bool accelerated MEMBER m_accelerated NOTIFY changed)
    Q_PROPERTY(bool playing MEMBER m_playing NOTIFY changed)
    /// Whether solids are multisampled, and textures that already match the screen's pixels are filtered.
    Q_PROPERTY(bool antialiased READ antialiased NOTIFY changed)
    Q_PROPERTY(bool shadows READ shadows NOTIFY changed)
    /// Of the 3D view, against the screen's. Arrows, labels and graphs are always sharp.
    Q_PROPERTY(double resolution READ resolution NOTIFY changed)

public:
    enum class Choice : std::uint8_t { Automatic, Best, Fastest };

    explicit Quality(QObject* parent = nullptr);

    int choice() const { return static_cast<int>(m_choice); }
    void setChoice(int choice);
    bool antialiased() const { return economies() < 1; }
    bool shadows() const { return economies() < 2; }
    double resolution() const;

    /// The width or height to give a 3D view that must cover so many pixels. Quick 3D makes a set of pipelines for each
    /// size, of 3 MB under Mesa, so there must be few.
    Q_INVOKABLE static int extentFor(double pixels);

    /// Call once a frame. When frames stay slow, the automatic choice gives up one thing more.
    Q_INVOKABLE void noteFrame(double seconds);
    /// Tries the usual quality again, for another scene or another size.
    Q_INVOKABLE void reconsider();

signals:
    void changed();

private:
    int economies() const;

    Choice m_choice = Choice::Automatic;
    bool m_accelerated = true;
    bool m_playing = false;
    int m_givenUp = 0;
    double m_slowSeconds = 0;
};

} // namespace clab
