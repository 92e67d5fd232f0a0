pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// Says which body is which, where runs are drawn in one place.
Column {
    id: key

    required property Stage stage

    x: 18
    y: 4
    visible: stage.runs.length > 1 && !Theme.bare

    Repeater {
        model: Array.from(key.stage.runs)

        Row {
            id: entry

            required property RunView modelData

            spacing: 6

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: 12
                height: 12
                radius: 6
                color: entry.modelData.isGhost ? Qt.alpha(Theme.ghost, 0.6) : Theme.body
            }

            Caption {
                text: entry.modelData.label
                font.pixelSize: Theme.text - 1
            }
        }
    }
}
