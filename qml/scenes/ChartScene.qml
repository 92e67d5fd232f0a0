pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import ConstraintLab

Scene {
    id: scene

    readonly property real turn: now.value("turn")

    // Both frames and the particle, placed as one of the two observers sees them.
    component Frames: Node {
        id: frames

        required property string view
        required property real span // of the view, in metres
        property vector3d roomOrigin
        property real roomTurn: 0
        property vector3d chartOrigin
        property real chartTurn: 0

        Node {
            position: frames.roomOrigin
            rotation: Figures.aboutZ(frames.roomTurn)

            Axes {}
            Sheet { z: -0.02; radius: 0.9 * frames.span; color: "transparent"; lineColor: Qt.alpha(Theme.muted, 0.2); visible: frames.view === "inertial" }
        }

        Node {
            position: frames.chartOrigin
            rotation: Figures.aboutZ(frames.chartTurn)

            Axes { color: Theme.position }
            Sheet { z: -0.01; radius: 1.25; spacing: 0.25; solidShare: 0.99; color: Qt.alpha(Theme.position, 0.07); lineColor: Qt.alpha(Theme.position, 0.17) }
            Line { points: Figures.circle(1.25); color: Qt.alpha(Theme.position, 0.6) }
        }

        Repeater3D {
            model: Array.from(scene.stage.runs)

            Node {
                id: particle

                required property RunView modelData

                Ball { position: particle.modelData.now.point(frames.view + ".particle"); radius: 0.024 * frames.span; ghostly: particle.modelData.isGhost }
                Trail { stage: scene.stage; run: particle.modelData; point: frames.view + ".particle"; color: Theme.ink; faintest: 0.55 }
            }
        }
    }

    Viewport {
        id: inertial

        width: Math.round(0.42 * scene.width)
        height: scene.height
        stage: scene.stage
        view: "inertial"
        fontSize: Theme.text
        margin: Qt.size(10, 44)

        Frames { view: "inertial"; span: inertial.height / inertial.lens.pixelsPerMetre; chartOrigin: scene.now.point("origin"); chartTurn: scene.turn }
    }

    Viewport {
        id: chart

        x: inertial.width
        width: scene.width - x
        height: scene.height
        stage: scene.stage
        view: "chart"
        fontSize: Theme.text
        margin: Qt.size(14, 44)

        Frames { view: "chart"; span: chart.height / chart.lens.pixelsPerMetre; roomOrigin: scene.now.point("roomOrigin"); roomTurn: -scene.turn }
    }

    Rule {
        x: inertial.width
        height: scene.height
    }

    RunKey { stage: scene.stage; y: 28 }
}
