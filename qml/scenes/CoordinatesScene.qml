pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import ConstraintLab

Scene {
    id: scene

    readonly property bool spherical: now.option("system") === "spherical"
    readonly property vector3d place: now.point("particle")
    readonly property real rho: Math.hypot(place.x, place.y)
    readonly property real size: stage.lead.ranges.r.y || 0.1
    readonly property real topOfAxis: Math.max(stage.lead.ranges.z.y, 0) + 0.3 * size
    readonly property real bottomOfAxis: Math.min(stage.lead.ranges.z.x, 0) - 0.3 * size

    // A coordinate line of unit size, scaled into place.
    component Ring: Line {
        property real radius: 1

        visible: radius > 0
        scale: Qt.vector3d(1, 1, 1).times(Math.max(radius, Figures.tiny))
        points: Figures.circle(1)
        thickness: 2
    }

    component Reading: Caption {
        required property string symbol
        required property bool defined
        required property string value

        objectName: "reading:" + symbol
        text: symbol + " = " + (defined ? value.replace("-", "−") : qsTr("undefined"))
        font { pixelSize: Theme.text + 1; bold: true }
    }

    Viewport {
        anchors.fill: parent
        stage: scene.stage
        view: "main"
        margin: Qt.size(50, 40)

        Sheet { radius: 1.5 * scene.size }

        Line {
            pairs: true
            points: [Qt.vector3d(0, 0, scene.bottomOfAxis), Qt.vector3d(0, 0, scene.topOfAxis), Qt.vector3d(0, 0, 0), Qt.vector3d(1.2 * scene.size, 0, 0), Qt.vector3d(0, 0, 0), Qt.vector3d(0, 1.2 * scene.size, 0)]
            thickness: 1.8
        }

        Node {
            visible: scene.shows("lines")
            rotation: Figures.aboutZ(scene.now.value("phi"))

            Ring { z: scene.place.z; radius: scene.rho; color: Qt.alpha(Theme.work, 0.6) }
            Ring { eulerRotation.x: 90; radius: scene.spherical ? scene.now.value("r") : 0; points: Figures.arc(1, -Math.PI / 2, Math.PI / 2); color: Qt.alpha(Theme.applied, 0.7) }

            Line {
                visible: !scene.spherical
                x: scene.rho
                points: [Qt.vector3d(0, 0, scene.bottomOfAxis), Qt.vector3d(0, 0, scene.topOfAxis)]
                color: Qt.alpha(Theme.applied, 0.7)
                thickness: 2
            }

            Line {
                z: scene.spherical ? 0 : scene.place.z
                rotation: Figures.aboutY(scene.spherical ? scene.now.value("theta") - Math.PI / 2 : 0)
                points: [Qt.vector3d(0, 0, 0), Qt.vector3d(1.25 * scene.size, 0, 0)]
                color: Qt.alpha(Theme.weight, 0.6)
                thickness: 2
            }
        }

        Repeater3D {
            model: Array.from(scene.stage.runs)

            Node {
                id: particle

                required property RunView modelData

                Ball { position: particle.modelData.now.point("particle"); radius: particle.modelData.now.value("particle.radius"); ghostly: particle.modelData.isGhost }
                Trail { stage: scene.stage; run: particle.modelData; point: "particle"; color: Theme.ink; faintest: 0.4 }
            }
        }
    }

    Column {
        x: 18
        y: 4
        visible: !Theme.bare

        Reading { symbol: scene.spherical ? "r" : "ρ"; defined: true; value: Numbers.steadyFixed(scene.now.value("r"), "m", scene.size, 3); color: Theme.weight }
        Reading { symbol: "θ"; visible: scene.spherical; defined: !scene.now.value("atOrigin"); value: Numbers.fixed(scene.now.value("theta") * Figures.degrees, 1) + "°"; color: Theme.applied }
        Reading { symbol: "φ"; defined: !scene.now.value("onAxis"); value: Numbers.fixed(scene.now.value("phi") * Figures.degrees, 1) + "°"; color: Theme.work }
        Reading { symbol: "z"; visible: !scene.spherical; defined: true; value: Numbers.steadyFixed(scene.place.z, "m", scene.size, 3); color: Theme.applied }
    }
}
