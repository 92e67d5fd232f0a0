pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import ConstraintLab

Scene {
    id: scene

    readonly property real reach: now.value("wire_length")
    readonly property real turn: now.value("turn")
    readonly property real sense: now.value("omega") < 0 ? -1 : 1
    readonly property bool split: shows("turning")
    readonly property bool sideBySide: width > 1.45 * height

    // The wire on its hub, over a floor that shows what turns.
    component Apparatus: Node {
        id: apparatus

        required property string view
        required property real wireTurn
        readonly property real floor: -0.2 * scene.reach

        Node {
            scale: Qt.vector3d(scene.reach, scene.reach, scene.reach)
            rotation: Figures.aboutZ(apparatus.wireTurn)

            Rod { from: Qt.vector3d(-1, 0, 0); to: Qt.vector3d(1, 0, 0); radius: 0.011; color: Theme.darkMetal }
            Rod { from: Qt.vector3d(0, 0, -0.19); to: Qt.vector3d(0, 0, -0.012); radius: 0.014 }
            Rod { from: Qt.vector3d(0, 0, -0.2); to: Qt.vector3d(0, 0, -0.16); radius: 0.11; sides: 32; marks: Qt.vector3d(1, 1, 0) }
            Line { z: -0.2; points: [Qt.vector3d(-1, 0, 0), Qt.vector3d(1, 0, 0)]; color: Qt.alpha(Theme.muted, 0.18); thickness: 4 }
        }

        Sheet {
            z: apparatus.floor
            rotation: Figures.aboutZ(apparatus.wireTurn - scene.turn)
            radius: 1.25 * scene.reach
            solidShare: 0.7
        }

        Repeater3D {
            model: Array.from(scene.stage.runs)

            Node {
                id: bead

                required property RunView modelData
                readonly property vector3d place: modelData.now.point(apparatus.view + ".bead")

                Ball { position: bead.place; radius: bead.modelData.now.value(apparatus.view + ".bead.radius"); ghostly: bead.modelData.isGhost }
                Shadow { position: Qt.vector3d(bead.place.x, bead.place.y, apparatus.floor); radius: 0.08 * scene.reach; visible: bead.place.z > apparatus.floor }
                Trail { stage: scene.stage; run: bead.modelData; point: apparatus.view + ".bead"; thickness: 4; faintest: 0.7 }
            }
        }
    }

    Viewport {
        id: room

        width: Math.round(scene.split && scene.sideBySide ? 0.6 * scene.width : scene.width)
        height: Math.round(scene.split && !scene.sideBySide ? 0.65 * scene.height : scene.height)
        stage: scene.stage
        view: "room"
        margin: Qt.size(50, 22)

        Apparatus { view: "room"; wireTurn: scene.turn }
        Line { points: Figures.circle(scene.reach); color: Qt.alpha(Theme.muted, 0.45); dash: 0.06 * scene.reach; thickness: 2 }
    }

    Viewport {
        x: scene.sideBySide ? room.width : 0
        y: scene.sideBySide ? 0 : room.height
        width: Math.max(scene.width - x, 1)
        height: Math.max(scene.height - y, 1)
        visible: scene.split
        stage: scene.stage
        view: "turning"
        fontSize: Theme.text - 1
        margin: Qt.size(60, 24)

        Apparatus { view: "turning"; wireTurn: 0 }
    }

    Rule {
        visible: scene.split
        x: scene.sideBySide ? room.width : 0
        y: scene.sideBySide ? 0 : room.height
        width: scene.sideBySide ? 1 : scene.width
        height: scene.sideBySide ? scene.height : 1
    }

    RunKey { stage: scene.stage; y: 28 }
}
