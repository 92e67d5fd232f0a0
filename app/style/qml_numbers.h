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
};

} // namespace clab
