pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import ConstraintLab

Scene {
    id: scene

    readonly property real steepness: now.value("a")
    readonly property real reach: now.value("reach")
    readonly property real floor: Math.min(0, steepness * reach * reach) - 0.45 * reach

    Viewport {
        anchors.fill: parent
        stage: scene.stage
        view: "main"

        Sheet { z: scene.floor; radius: 1.4 * scene.reach }

        // The directions at the bead.
        Node {
            visible: scene.shows("directions")
            position: scene.now.point("bead")
            rotation: Figures.aboutY(-Math.atan(2 * scene.steepness * scene.now.value("x")))
            scale: Qt.vector3d(scene.reach, scene.reach, scene.reach)

            Line {
                pairs: true
                points: [Qt.vector3d(-0.6, 0, 0), Qt.vector3d(0.6, 0, 0), Qt.vector3d(0, 0, -0.4), Qt.vector3d(0, 0, 0.7)]
                dash: 0.04
            }

            Line { points: [Qt.vector3d(-0.1, 0, 0), Qt.vector3d(-0.1, 0, -0.1), Qt.vector3d(0, 0, -0.1)] }
        }

        Repeater3D {
            model: Array.from(scene.stage.runs)

            Node {
                id: bead

                required property RunView modelData
                readonly property real steepness: modelData.now.value("a")
                readonly property vector3d place: modelData.now.point("bead")

                Line {
                    points: Array.from({ "length": 121 }, (_, i) => 1.1 * scene.reach * (i / 60 - 1)).map(x => Qt.vector3d(x, 0, bead.steepness * x * x))
                    color: bead.modelData.isGhost ? Theme.ghost : Theme.darkMetal
                    thickness: 5
                }

                Ball { position: bead.place; radius: bead.modelData.now.value("bead.radius"); ghostly: bead.modelData.isGhost }
                Shadow { x: bead.place.x; z: scene.floor; radius: 0.1 * scene.reach }
                Trail { stage: scene.stage; run: bead.modelData; point: "bead"; color: Theme.body; thickness: 9; fade: 0.25; faintest: 0 }
            }
        }
    }

    RunKey { stage: scene.stage }
}
