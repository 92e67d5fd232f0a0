#pragma once

#include <QVariant>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// What the model editor offers at its cursor, which counts characters as QML does.
class TypingAid : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Each with a `word`, what is `inserted`, and how many characters that `replaces`. Unless they are asked for,
    /// there are none before a word is begun or once it is whole.
    Q_INVOKABLE static QVariantList completions(const QString& text, int cursor, bool isAsked);
    Q_INVOKABLE static QString thingAt(const QString& text, int cursor);
    Q_INVOKABLE static QStringList snippetTitles();
    /// To be added at the end of the text.
    Q_INVOKABLE static QString snippet(int index, const QString& text);
};

} // namespace clab
