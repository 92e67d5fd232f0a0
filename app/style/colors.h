#pragma once

#include "app/style/palette.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// The palette, for QML. Theme.qml adds the sizes.
class Colors : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY changed)
    Q_PROPERTY(bool strong MEMBER m_strong NOTIFY changed)
    Q_PROPERTY(QColor background READ background NOTIFY changed)
    Q_PROPERTY(QColor panel READ panel NOTIFY changed)
    Q_PROPERTY(QColor line READ line NOTIFY changed)
    Q_PROPERTY(QColor muted READ muted NOTIFY changed)
    Q_PROPERTY(QColor ink READ ink NOTIFY changed)
    Q_PROPERTY(QColor accent READ accent NOTIFY changed)
    Q_PROPERTY(QColor warning READ warning NOTIFY changed)
    Q_PROPERTY(QColor work READ work NOTIFY changed)
    Q_PROPERTY(QColor applied READ applied NOTIFY changed)
    Q_PROPERTY(QList<QColor> ideas READ ideas NOTIFY changed)

public:
    using QObject::QObject;

    const Palette& palette() const { return Palette::of(m_dark, m_strong); }
    QColor background() const { return palette().background; }
    QColor panel() const { return palette().panel; }
    QColor line() const { return palette().line; }
    QColor muted() const { return palette().muted; }
    QColor ink() const { return palette().ink; }
    QColor accent() const { return palette().accent; }
    QColor warning() const { return palette().warning; }
    QColor work() const { return palette().color(Idea::Work); }
    QColor applied() const { return palette().color(Idea::Applied); }

    QList<QColor> ideas() const {
        QList<QColor> all;
        for (int idea = 0; idea < Palette::ideaCount; ++idea)
            all.append(palette().color(static_cast<Idea>(idea)));
        return all;
    }

signals:
    void changed();

private:
    bool m_dark = false;
    bool m_strong = false;
};

} // namespace clab
