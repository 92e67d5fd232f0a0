pragma ComponentBehavior: Bound

import QtQuick
import ConstraintLab

// What a scene draws flat: arrows, lines and patches, with its labels over them.
FlatItem {
    id: annotations

    Repeater {
        model: Array.from(annotations.source?.tags ?? [])

        TagLabel {
            required property Tag modelData

            tag: modelData
        }
    }
}
