pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import ConstraintLab

Scene {
    id: scene

    readonly property real reach: now.value("length1") + now.value("length2")
    readonly property var ranges: stage.lead.ranges

    component Mode: ModeSketch {
        required property string name
        readonly property point range: scene.ranges[name + "_coordinate"]
        readonly property real amplitude: Math.max(-range.x, range.y, 1e-9)
        readonly property real strength: Math.sqrt(scene.ranges[name + "_energy"].y / fullEnergy)

        frequency: scene.now.value(name + "_frequency")
        ratio: scene.now.value(name + ".ratio")
        swing: strength * scene.now.value(name + "_coordinate") / amplitude
        upperShare: scene.now.value("length1") / scene.reach
        energy: scene.now.value(name + "_energy")
        fullEnergy: Math.max(scene.ranges.slow_energy.y + scene.ranges.fast_energy.y, 1e-300)
    }

    Viewport {
        anchors { left: parent.left; right: modes.visible ? modes.left : parent.right; top: parent.top; bottom: parent.bottom }
        stage: scene.stage
        view: "main"
        margin: Qt.size(30, 30)

        Beam { size: 0.6 * scene.reach }
        Sheet { z: -1.1 * scene.reach; radius: 0.6 * scene.reach }
        Line { points: [Qt.vector3d(0, 0, 0), Qt.vector3d(0, 0, -scene.reach)]; color: Qt.alpha(Theme.muted, 0.6); dash: 0.03 * scene.reach }

        Repeater3D {
            model: Array.from(scene.stage.runs)

            Node {
                id: arms

                required property RunView modelData
                readonly property vector3d upper: modelData.now.point("bob1")
                readonly property vector3d lower: modelData.now.point("bob2")
                readonly property bool ghostly: modelData.isGhost

                y: ghostly ? 0.05 * scene.reach : 0

                Rod { to: arms.upper; radius: 0.007 * scene.reach; color: arms.ghostly ? Theme.ghost : Theme.darkMetal; ghostly: arms.ghostly }
                Rod { from: arms.upper; to: arms.lower; radius: 0.007 * scene.reach; color: arms.ghostly ? Theme.ghost : Theme.darkMetal; ghostly: arms.ghostly }
                Ball { position: arms.upper; radius: arms.modelData.now.value("bob1.radius"); ghostly: arms.ghostly }
                Ball { position: arms.lower; radius: arms.modelData.now.value("bob2.radius"); ghostly: arms.ghostly }
                Shadow { x: arms.lower.x; z: -1.1 * scene.reach; radius: 0.07 * scene.reach; visible: !arms.ghostly }
                Trail { stage: scene.stage; run: arms.modelData; point: "bob2"; fade: 1.5; faintest: 0.06 }
            }
        }
    }

    Column {
        id: modes

        anchors { right: parent.right; verticalCenter: parent.verticalCenter }
        visible: scene.shows("modes") && !Theme.bare
        spacing: 16

        Mode { name: "slow"; title: qsTr("Slow mode"); color: Theme.spin }
        Mode { name: "fast"; title: qsTr("Fast mode"); color: Theme.applied }
    }

    RunKey { stage: scene.stage }
}
