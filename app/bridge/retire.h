#pragma once

#include <QObject>

namespace clab {

/// Deletes objects that QML has been told to let go of. Tell it first: its items are deleted later too, and must go
/// before what they are bound to.
template <typename Object>
void retire(const QList<Object*>& old, const QList<Object*>& kept = {}) {
    for (Object* object : old)
        if (object != nullptr && !kept.contains(object))
            object->deleteLater();
}

} // namespace clab
