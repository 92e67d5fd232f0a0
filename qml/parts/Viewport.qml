pragma ComponentBehavior: Bound

import QtQuick
import ConstraintLab

// One pane of a scene: its primitives in space, and its arrows and labels over them.
Item {
    id: viewport

    required property PaneItem pane
    // The 3D view is made anew when this changes.
    required property string edition

    objectName: "viewport:" + pane.name
    x: pane.box.x
    y: pane.box.y
    width: pane.box.width
    height: pane.box.height
    clip: true

    Repeater {
        model: [viewport.edition]

        SpaceView { pane: viewport.pane }
    }

    ScenePointer {
        anchors.fill: parent
        enabled: !viewport.pane.fixed
        pane: viewport.pane
    }

    Annotations {
        anchors.fill: parent
        source: viewport.pane.flat
    }
}
