pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The graphs, one above the other. A strip takes little room, and the others share the rest.
Item {
    id: column

    required property Lab lab
    readonly property var panels: Array.from(lab.graphs.panels)
    readonly property var shown: {
        if (lab.graphs.enlarged >= 0)
            return panels.filter(panel => panel.place === lab.graphs.enlarged);
        return lab.panels.presenting ? panels.slice(0, 2) : panels;
    }
    readonly property int stripHeight: Theme.px(58)
    readonly property int strips: lab.predicting ? 0 : shown.filter(panel => panel.isStrip).length
    readonly property int fullHeight: Math.min(1.1 * width, (height - 6 - strips * stripHeight) / Math.max(1, shown.length - strips))

    signal requested(string command, var argument)

    Column {
        y: 2

        Repeater {
            model: column.panels

            GraphCard {
                id: card

                required property int index
                required property GraphPanel modelData

                function entry(text: string, command: string, argument: int): var {
                    return { "text": text, "run": () => column.requested(command, argument) };
                }

                objectName: "graph:" + index
                width: column.width
                height: panel.isStrip && !empty ? column.stripHeight : column.fullHeight
                visible: column.shown.includes(panel)
                panel: modelData
                playback: column.lab.playback
                empty: column.lab.predicting
                commands: column.lab.panels.presenting ? [] : [
                    entry(qsTr("Edit, or add a formula…"), "editGraph", panel.place),
                    { "text": column.lab.graphs.enlarged >= 0 ? qsTr("Show all graphs") : qsTr("Enlarge"),
                      "run": () => column.lab.graphs.enlarged = column.lab.graphs.enlarged >= 0 ? -1 : panel.place },
                    entry(panel.logarithmic ? qsTr("Linear scale") : qsTr("Log scale"), "toggleLog", panel.place),
                    panel.againstTime && { "text": panel.measures.active ? qsTr("Stop measuring") : qsTr("Measure (Shift-drag for a stretch)"),
                                           "run": () => card.toggleMeasuring() },
                    { "text": qsTr("Reset the zoom"), "run": () => panel.resetZoom() },
                    entry(qsTr("Copy"), "copyGraph", index),
                    entry(qsTr("Export…"), "exportGraph", index),
                    entry(qsTr("Remove"), "removeGraph", panel.place),
                    entry(qsTr("Add a graph…"), "editGraph", -1)
                ]
            }
        }
    }

    Rule {
        anchors { left: parent.left; top: parent.top; bottom: parent.bottom }
    }
}
