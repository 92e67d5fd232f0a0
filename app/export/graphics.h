#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// What this machine can draw. Without a check, Qt Quick 3D would show a blank view and say nothing.
class Graphics : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString problem READ problem CONSTANT)
    Q_PROPERTY(bool accelerated READ accelerated CONSTANT)

public:
    using QObject::QObject;

    /// Installs the fonts and the style, and finds out what 3D there is. Call once, after making the application.
    static void prepare();

    /// Why there is no 3D and what to do about it, or nothing.
    static QString problem();
    /// False where the processor does the drawing.
    static bool accelerated();
};

} // namespace clab
