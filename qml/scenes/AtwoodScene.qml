pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import ConstraintLab

Scene {
    id: scene

    readonly property real travel: now.value("travel")
    readonly property vector3d axle: now.point("pulley")
    readonly property real radius: now.value("pulley.radius")

    component Weight: Rod {
        required property RunView run
        required property string name
        readonly property real size: run.now.value(name + ".radius")

        from: run.now.point(name).minus(Qt.vector3d(0, 0, size))
        to: run.now.point(name).plus(Qt.vector3d(0, 0, size))
        radius: 0.85 * size
        sides: 32
        color: run.isGhost ? Theme.ghost : Theme.body
        ghostly: run.isGhost
    }

    Viewport {
        id: machine

        width: Math.round(0.58 * scene.width)
        height: scene.height
        stage: scene.stage
        view: "main"
        margin: Qt.size(40, 20)

        Sheet { z: -1.25 * scene.travel; radius: 1.1 * scene.travel }
        Block { position: scene.axle.plus(Qt.vector3d(0, 0.08, 0.5).times(scene.travel)); size: Qt.vector3d(1, 0.2, 0.07).times(scene.travel) }
        Block { position: scene.axle.plus(Qt.vector3d(0, 0.1, 0.22).times(scene.travel)); size: Qt.vector3d(0.09, 0.04, 0.55).times(scene.travel) }
        Line { points: [Qt.vector3d(-0.6 * scene.travel, 0, 0), Qt.vector3d(0.6 * scene.travel, 0, 0)]; color: Qt.alpha(Theme.muted, 0.6); dash: 0.06 * scene.travel }

        Node {
            position: scene.axle
            scale: Qt.vector3d(scene.radius, scene.radius, scene.radius)

            Rod { from: Qt.vector3d(0, 0.3, 0); to: Qt.vector3d(0, -0.2, 0); radius: 0.1; color: Theme.darkMetal }

            Node {
                rotation: Figures.aboutY(scene.now.value("x") / scene.radius)

                Rod { from: Qt.vector3d(0, 0.1, 0); to: Qt.vector3d(0, -0.1, 0); radius: 0.97; sides: 48; marks: Qt.vector3d(1, 1, 0); color: Qt.lighter(Theme.metal, 1.25); markColor: Theme.metal }
            }

            Line { eulerRotation.x: 90; points: Figures.arc(1, 0, Math.PI); color: Theme.darkMetal; thickness: 3 }
        }

        Repeater3D {
            model: Array.from(scene.stage.runs)

            Node {
                id: pair

                required property RunView modelData
                readonly property vector3d left: modelData.now.point("mass1")
                readonly property vector3d right: modelData.now.point("mass2")

                Line {
                    pairs: true
                    points: [pair.left, Qt.vector3d(pair.left.x, 0, scene.axle.z), pair.right, Qt.vector3d(pair.right.x, 0, scene.axle.z)]
                    color: Theme.darkMetal
                    thickness: 3
                }

                Weight { run: pair.modelData; name: "mass1" }
                Weight { run: pair.modelData; name: "mass2" }
                Trail { stage: scene.stage; run: pair.modelData; point: "mass1"; color: Qt.alpha(Theme.position, 0.3); thickness: 12; faintest: 1 }
                Trail { stage: scene.stage; run: pair.modelData; point: "mass2"; color: Qt.alpha(Theme.position, 0.3); thickness: 12; faintest: 1 }
            }
        }
    }

    Viewport {
        anchors { left: machine.right; right: parent.right; top: parent.top; bottom: parent.bottom; topMargin: 40; bottomMargin: 20 }
        stage: scene.stage
        view: "forces"
        fontSize: Theme.text
        margin: Qt.size(16, 40)

        Weight { run: scene.stage.lead; name: "free1" }
        Weight { run: scene.stage.lead; name: "free2" }
    }

    RunKey { stage: scene.stage }
}
