#pragma once

#include "app/typeset/prose.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace clab {

/// readingOf(), for QML.
class ProseReader : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE static QString plain(const QString& text) { return readingOf(text); }
};

} // namespace clab
