pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import ConstraintLab

Scene {
    id: scene

    // One scale for all gauges and all times.
    readonly property real gaugeScale: 1.15 * Math.max(1e-300, ...Array.from(stage.runs).map(run => Math.max(run.ranges.friction_needed.y, run.ranges.friction_limit.y)))

    Viewport {
        id: viewport

        anchors { left: parent.left; right: parent.right; top: gauges.bottom; bottom: parent.bottom }
        stage: scene.stage
        view: "main"
        margin: Qt.size(70, 34)

        Repeater3D {
            model: Array.from(scene.stage.runs)

            Node {
                id: lane

                required property RunView modelData
                readonly property moment now: modelData.now
                readonly property real radius: now.value("radius")
                readonly property real slope: now.value("slope")
                readonly property real spacing: Figures.roundStep(0.8 * radius)
                // A ring of even density has this hole, or nearly: a true hoop could not be seen.
                readonly property real hole: Math.min(0.84, Math.sqrt(Math.max(0, 2 * now.value("inertia_ratio") - 1)))
                readonly property bool icy: now.option("contact") === "frictionless"

                position: modelData.lane

                Node {
                    rotation: Figures.aboutY(lane.slope)

                    // The ground, which moves on with the camera by whole marks.
                    Node {
                        x: lane.spacing * Math.round(viewport.viewpoint.shift.x / Math.cos(lane.slope) / lane.spacing)

                        Block {
                            z: -0.08 * lane.radius
                            size: Qt.vector3d(400, 1.8, 0.16).times(lane.radius)
                            relief: 0.35
                            color: Qt.tint(Theme.background, Qt.alpha(lane.icy ? Theme.support : Theme.muted, lane.icy ? 0.14 : 0.2))
                        }

                        Line {
                            pairs: true
                            points: Array.from({ "length": 322 }, (_, i) => Qt.vector3d((Math.floor(i / 2) - 80) * lane.spacing, (i % 2 ? 0.9 : -0.9) * lane.radius, 0))
                            color: Qt.alpha(Theme.muted, 0.45)
                        }
                    }

                    Line { points: [Qt.vector3d(0, -0.9 * lane.radius, 0), Qt.vector3d(0, 0.9 * lane.radius, 0)]; color: Theme.ink; thickness: 3 }
                    Shadow { x: lane.now.value("x"); z: 0.005 * lane.radius; radius: 0.75 * lane.radius }
                }

                Node {
                    position: lane.now.point("disk")
                    rotation: Figures.aboutY(lane.now.value("angle"))
                    scale: Qt.vector3d(lane.radius, lane.radius, lane.radius)

                    Solid {
                        eulerRotation.x: 90
                        geometry: LatheGeometry {
                            sides: 64
                            profile: [Qt.point(lane.hole, -0.1), Qt.point(1, -0.1), Qt.point(1, 0.1), Qt.point(lane.hole, 0.1), Qt.point(lane.hole, -0.1)]
                        }
                        relief: 0.4
                        color: Qt.tint(Theme.background, Qt.alpha(Theme.body, Theme.dark ? 0.42 : 0.55))
                        markColor: Qt.tint(Theme.background, Qt.alpha(Theme.body, 0.18))
                        marks: Qt.vector3d(1, 1, 0)
                    }

                    Line { y: -0.1; eulerRotation.x: 90; points: Figures.circle(1); color: Theme.darkMetal; thickness: 2.4 }
                    Ball { position: Qt.vector3d(0, -0.1, -0.94); radius: 0.07; color: Theme.position }
                }

                Trail { stage: scene.stage; run: lane.modelData; point: "rim"; color: Theme.position; thickness: 2; faintest: 0.4 }
            }
        }
    }

    Item {
        anchors.fill: viewport
        visible: !Theme.bare

        Repeater {
            model: Array.from(scene.stage.runs)

            Pin {
                id: pin

                required property RunView modelData

                lens: viewport.lens
                at: modelData.now.point("disk").plus(modelData.lane)

                Caption {
                    x: -width / 2
                    y: -0.5 * pin.modelData.now.value("radius") * viewport.lens.pixelsPerMetre - height / 2
                    visible: y < -1.5 * height
                    text: pin.modelData.label
                    font.bold: true
                }
            }
        }
    }

    Row {
        id: gauges

        x: 18
        height: visible ? implicitHeight : 0
        visible: !Theme.bare
        topPadding: 4
        spacing: 24

        Repeater {
            model: Array.from(scene.stage.runs)

            FrictionGauge {
                required property RunView modelData

                objectName: "gauge:" + modelData.index
                width: Math.min(Theme.px(260), (scene.width - 12) / Array.from(scene.stage.runs).length - gauges.spacing)
                title: modelData.label
                needed: modelData.now.value("friction_needed")
                available: modelData.now.value("available")
                fullScale: scene.gaugeScale
                grips: modelData.now.value("grips") > 0
            }
        }
    }
}
