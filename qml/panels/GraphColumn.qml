pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The graphs, one above the other. A strip takes little room, and the others share the rest.
Item {
    id: column

    required property Lab lab
    required property Commands commands
    readonly property var panels: Array.from(lab.graphs.panels)
    readonly property var shown: {
        if (lab.graphs.enlarged >= 0)
            return panels.filter(panel => panel.place === lab.graphs.enlarged);
        return lab.panels.presenting ? panels.slice(0, 2) : panels;
    }
    readonly property int stripHeight: Theme.px(58)
    readonly property int strips: lab.predicting ? 0 : shown.filter(panel => panel.isStrip).length
    readonly property int fullHeight: Math.min(1.1 * width, (height - 6 - strips * stripHeight) / Math.max(1, shown.length - strips))

    Column {
        y: 2

        Repeater {
            model: column.panels

            GraphCard {
                id: card

                required property int index
                required property GraphPanel modelData

                objectName: "graph:" + index
                width: column.width
                height: panel.isStrip && !empty ? column.stripHeight : column.fullHeight
                visible: column.shown.includes(panel)
                panel: modelData
                playback: column.lab.playback
                empty: column.lab.predicting
                hasMenu: !column.lab.panels.presenting
                actions: [
                    Command { text: qsTr("Edit, or add a formula…"); onTriggered: column.commands.graphRequested(card.panel.place) },
                    Command {
                        text: column.lab.graphs.enlarged >= 0 ? qsTr("Show all graphs") : qsTr("Enlarge")
                        onTriggered: column.lab.graphs.enlarged = column.lab.graphs.enlarged >= 0 ? -1 : card.panel.place
                    },
                    Command { text: card.panel.logarithmic ? qsTr("Linear scale") : qsTr("Log scale"); onTriggered: column.commands.editor.toggleLog(card.panel.place) },
                    Command {
                        text: card.panel.measures.active ? qsTr("Stop measuring") : qsTr("Measure (Shift-drag for a stretch)")
                        enabled: card.panel.againstTime
                        onTriggered: card.toggleMeasuring()
                    },
                    Command { text: qsTr("Reset the zoom"); onTriggered: card.panel.resetZoom() },
                    Command { text: qsTr("Copy"); onTriggered: column.commands.copyRequested("graph", card.index) },
                    Command { text: qsTr("Export…"); onTriggered: column.commands.exportRequested("graph", card.index) },
                    Command { text: qsTr("Remove"); onTriggered: column.commands.editor.removeGraph(card.panel.place) },
                    Command { text: qsTr("Add a graph…"); onTriggered: column.commands.graphRequested(-1) }
                ]
            }
        }
    }

    Rule {
        anchors { left: parent.left; top: parent.top; bottom: parent.bottom }
    }
}
