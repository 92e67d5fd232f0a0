import QtQuick
import ConstraintLab

// A graph's measures, and why any are missing.
Item {
    id: line

    required property GraphMeasures measures
    // It only grows while measuring goes on, so that the graph holds still under a drag.
    property real room: 0

    function makeRoom() {
        room = measures.active ? Math.max(room, values.height + (measures.reasons ? reasons.height : 0)) : 0;
    }

    height: room
    visible: measures.active
    Component.onCompleted: makeRoom()

    Connections {
        target: line.measures

        function onChanged() {
            line.makeRoom();
        }
    }

    Caption {
        id: values

        objectName: "measures"
        width: parent.width
        text: full.advanceWidth < width ? line.measures.text : line.measures.shortText
        color: Theme.accent
        font.pixelSize: Theme.smallText
        wrapMode: Text.Wrap
        onHeightChanged: line.makeRoom()
    }

    Caption {
        id: reasons

        objectName: "reasons"
        y: values.height
        width: parent.width
        text: line.measures.reasons
        color: Theme.muted
        font: values.font
        wrapMode: Text.Wrap
        onHeightChanged: line.makeRoom()
    }

    TextMetrics {
        id: full

        text: line.measures.text
        font: values.font
    }
}
