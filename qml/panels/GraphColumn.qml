pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The graphs, one above the other. A strip takes little room, and the others share the rest.
Item {
    id: column

    required property Lab lab
    readonly property int stripHeight: 58
    readonly property int strips: Array.from(lab.graphs.panels).filter(panel => panel.isStrip).length
    readonly property int fullHeight: Math.min(0.9 * width, (height - 6 - strips * stripHeight) / Math.max(1, cards.count - strips))

    Column {
        y: 2

        Repeater {
            id: cards

            model: Array.from(column.lab.graphs.panels)

            GraphCard {
                required property int index
                required property GraphPanel modelData

                objectName: "graph:" + index
                width: column.width
                height: panel.isStrip ? column.stripHeight : column.fullHeight
                panel: modelData
                onSought: time => column.lab.playback.seek(time)
            }
        }
    }

    Rule {
        anchors { left: parent.left; top: parent.top; bottom: parent.bottom }
    }
}
