#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// The language of the texts, and the decimal sign of the numbers that are shown. Files depend on neither.
class Language : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QStringList codes READ codes CONSTANT)

public:
    using QObject::QObject;

    /// English, and each that has a translation.
    static QStringList codes();
    /// Each in its own words.
    Q_INVOKABLE static QString nameOf(const QString& code);
    /// For the next start. An empty code stands for the system's language.
    Q_INVOKABLE static void remember(const QString& code);

    /// Call these before any worker runs. Throws InputError for an unknown code.
    static void choose(const QString& code);
    /// Unless one is chosen: the one that is remembered, or else the system's.
    static void chooseForWindow();
    /// Hands the choice to Qt, once the application exists.
    static void install();
};

} // namespace clab
