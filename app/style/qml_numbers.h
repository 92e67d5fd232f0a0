#pragma once

#include "app/style/numbers.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// Numbers for QML, written as everywhere else in the window.
class Numbers : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE static QString compact(double value, int digits) { return compactText(value, digits); }
    Q_INVOKABLE static QString fixed(double value, int decimals) { return fixedText(value, decimals); }
    /// One value with the unit that fits it.
    Q_INVOKABLE static QString quantity(double value, const QString& unit, int digits) {
        return compactQuantity(value, unit.toStdString(), digits);
    }
    /// A changing value, in the unit that fits the largest that it gets.
    Q_INVOKABLE static QString steady(double value, const QString& unit, double largest) {
        return QuantityFormat(unit.toStdString(), largest, 0)(value);
    }
    /// The same with a given count of decimals.
    Q_INVOKABLE static QString steadyFixed(double value, const QString& unit, double largest, int decimals) {
        const DisplayUnit shown(unit.toStdString(), largest);
        return shown.after(fixedText(value * shown.factor, decimals));
    }
};

} // namespace clab
