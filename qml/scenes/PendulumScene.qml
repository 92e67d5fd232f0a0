pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import ConstraintLab

Scene {
    id: scene

    readonly property real length: now.value("length")
    readonly property real floor: Array.from(stage.runs).reduce((lowest, run) => Math.min(lowest, run.ranges.z.x), -length) - 0.22 * length

    Viewport {
        anchors.fill: parent
        stage: scene.stage
        view: "main"

        Sheet { z: scene.floor; radius: 1.5 * scene.length }

        Beam { size: scene.length }

        // The plane of the swing, with +x pointing down.
        Node {
            scale: Qt.vector3d(scene.length, scene.length, scene.length)
            rotation: Qt.quaternion(0.5, 0.5, 0.5, -0.5)

            Line { points: Figures.circle(1); color: Qt.alpha(Theme.muted, 0.4); dash: 0.05 }
            Line { points: [Qt.vector3d(0, 0, 0), Qt.vector3d(1, 0, 0)]; color: Qt.alpha(Theme.muted, 0.7); dash: 0.04 }
            Line { points: Figures.arc(0.2, 0, scene.now.value("angle")); color: Theme.position; thickness: 2.4 }
        }

        Repeater3D {
            model: Array.from(scene.stage.runs)

            Node {
                id: pendulum

                required property RunView modelData
                readonly property moment now: modelData.now
                readonly property vector3d bob: now.point("bob")
                readonly property real length: now.value("length")
                readonly property bool onString: now.option("link") === "string"
                readonly property real snap: now.value("snap") // from 1 at a snap down to 0
                // On a string, or by the error of a method. Then its whole path is worth seeing.
                readonly property bool leavesCircle: onString || modelData.ranges.constraint_error.y > 0.01 * length

                Rod {
                    visible: !pendulum.onString
                    to: pendulum.bob
                    radius: (pendulum.now.value("pushes") ? 0.02 : 0.012) * pendulum.length
                    color: pendulum.now.value("pushes") ? Qt.tint(Theme.metal, Qt.alpha(Theme.reaction, 0.55)) : Theme.metal
                    ghostly: pendulum.modelData.isGhost
                }

                Tether {
                    visible: pendulum.onString
                    to: pendulum.onString ? pendulum.bob : Qt.vector3d(0, 0, -pendulum.length)
                    length: pendulum.length
                    color: Qt.tint(Theme.darkMetal, Qt.alpha(Theme.reaction, pendulum.snap))
                    thickness: 3 + 4 * pendulum.snap
                }

                Line {
                    readonly property real radius: (0.26 - 0.17 * pendulum.snap) * pendulum.length

                    visible: pendulum.snap > 0
                    position: pendulum.bob
                    eulerRotation.x: 90
                    scale: Qt.vector3d(radius, radius, radius)
                    points: Figures.circle(1)
                    color: Qt.alpha(Theme.reaction, pendulum.snap)
                    thickness: 4
                }

                Ball { position: pendulum.bob; radius: pendulum.now.value("bob.radius"); ghostly: pendulum.modelData.isGhost }
                Shadow { x: pendulum.bob.x; z: scene.floor; radius: 0.13 * pendulum.length }
                Trail { stage: scene.stage; run: pendulum.modelData; point: "bob"; fade: pendulum.leavesCircle ? 2 : 0.6; faintest: pendulum.leavesCircle ? 0.3 : 0 }
            }
        }
    }

    RunKey { stage: scene.stage }
}
