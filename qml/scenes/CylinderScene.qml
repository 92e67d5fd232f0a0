pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import ConstraintLab

Scene {
    id: scene

    readonly property real radius: now.value("radius")
    readonly property real ballRadius: now.value("ball_radius")
    readonly property real stretch: now.value("stretch")
    readonly property real flat: now.value("flat")
    readonly property bool plates: now.option("section") === "plates"
    readonly property bool showsCloseup: shows("closeup")
    readonly property point heights: stage.lead.ranges.z
    readonly property bool bounded: !predicting && now.value("bounded") > 0 && heights.y - heights.x > 0.02 * radius

    // The wall reaches past the motion, and moves on with the camera when the ball falls far.
    readonly property vector3d shift: main.viewpoint.shift
    readonly property real wallTop: Math.min(Math.max(...Array.from(stage.runs).map(run => run.ranges.z.y)) + 0.35 * radius, shift.z + 12 * radius)
    readonly property real wallBottom: Math.max(Math.min(...Array.from(stage.runs).map(run => run.ranges.z.x - 0.35 * radius), -radius), shift.z - 12 * radius)
    readonly property real ringSpacing: Figures.roundStep(0.8 * radius)
    readonly property real plateReach: 2 * radius + ballRadius + (Math.max(-stage.lead.ranges.y.x, stage.lead.ranges.y.y) > radius ? 1.5 * radius : -radius)

    // The wall lies one ball radius outside the path of the centre. Plates are two outlines.
    readonly property var outlines: {
        if (plates)
            return [-1, 1].map(side => [-1, 1].map(end => Qt.vector3d(side * radius, end * plateReach, 0)));
        const rho = radius - ballRadius;
        const points = [];
        for (const side of [1, -1]) {
            for (const unit of Figures.arc(side, 0, Math.PI)) {
                const normal = Qt.vector3d(stretch * unit.x, unit.y, 0).normalized();
                points.push(Qt.vector3d(rho * unit.x, stretch * rho * unit.y + side * flat, 0).plus(normal.times(ballRadius)));
            }
        }
        return [[...points, points[0]]];
    }

    function turnOf(run: RunView): quaternion {
        const axis = run.now.point("turn.axis");
        const w = run.now.value("turn.w");
        const size = Math.hypot(w, axis.length());
        return Qt.quaternion(w / size, axis.x / size, axis.y / size, axis.z / size);
    }

    Viewport {
        id: main

        anchors { fill: parent; rightMargin: (scene.showsCloseup ? closeup.width : above.width) + 12 }
        margin: Qt.size(30, 26)
        stage: scene.stage
        view: "main"

        Repeater3D {
            model: scene.outlines.length

            Node {
                id: wall

                required property int index
                readonly property var outline: scene.outlines[index] ?? []

                y: scene.shift.y

                Glass { outline: wall.outline; bottom: scene.wallBottom; top: scene.wallTop }
                Line { z: scene.wallTop; points: wall.outline; color: Theme.support; thickness: 2 }
                Line { z: scene.wallBottom; points: wall.outline; color: Theme.support; thickness: 2 }

                Node {
                    visible: scene.bounded

                    Glass { outline: wall.outline; bottom: scene.heights.x; top: scene.heights.y; color: Qt.alpha(Theme.position, 0.07) }
                    Line { z: scene.heights.x; points: wall.outline; color: Qt.alpha(Theme.position, 0.8); dash: 0.1 * scene.radius }
                    Line { z: scene.heights.y; points: wall.outline; color: Qt.alpha(Theme.position, 0.8); dash: 0.1 * scene.radius }
                }

                // Rings at fixed heights, by which a fall can be seen.
                Repeater3D {
                    model: scene.bounded ? 0 : 21

                    Line {
                        required property int index

                        z: scene.ringSpacing * (Math.round(scene.shift.z / scene.ringSpacing) + index - 10)
                        visible: z > scene.wallBottom && z < scene.wallTop
                        points: wall.outline
                        color: Qt.alpha(Theme.support, 0.3)
                        thickness: 1.2
                    }
                }
            }
        }

        Repeater3D {
            model: Array.from(scene.stage.runs)

            Node {
                id: ball

                required property RunView modelData

                Ball {
                    position: ball.modelData.now.point("ball")
                    rotation: scene.turnOf(ball.modelData)
                    radius: ball.modelData.now.value("ball.radius")
                    marks: Qt.vector3d(1, 1, 1)
                    ghostly: ball.modelData.isGhost
                }

                Trail { stage: scene.stage; run: ball.modelData; point: "ball"; fade: 1.5 }
                Trail { stage: scene.stage; run: ball.modelData; point: "contact"; eventsOnly: true; color: Theme.reaction; thickness: 5.5 }
            }
        }
    }

    Row {
        anchors { right: above.right; bottom: above.top; bottomMargin: Theme.px(28) }
        spacing: 6
        visible: scene.bounded && !scene.showsCloseup && !Theme.bare

        Rectangle {
            y: 3
            width: 14
            height: 30
            color: Qt.alpha(Theme.position, 0.22)
            border.color: Qt.alpha(Theme.position, 0.7)
        }

        Caption {
            objectName: "band"
            text: qsTr("Stays in a band\n%1 high").arg(Numbers.quantity(scene.heights.y - scene.heights.x, "m", 3))
            color: Theme.position
            font.pixelSize: Theme.text - 1
        }
    }

    Viewport {
        id: above

        anchors { right: parent.right; bottom: parent.bottom; rightMargin: 10; bottomMargin: 6 }
        width: Math.round(0.26 * Math.min(scene.width, 1.2 * scene.height))
        height: scene.flat > 0 || scene.stretch > 1 || scene.plates ? 1.3 * width : width
        stage: scene.stage
        view: "above"

        Repeater3D {
            model: scene.outlines.length

            Line {
                required property int index

                y: scene.shift.y
                points: scene.outlines[index] ?? []
                color: Theme.support
                thickness: 8
            }
        }

        Repeater3D {
            model: Array.from(scene.stage.runs)

            Node {
                id: plan

                required property RunView modelData

                Ball {
                    position: plan.modelData.now.point("above.ball")
                    rotation: scene.turnOf(plan.modelData)
                    radius: plan.modelData.now.value("ball.radius")
                    marks: Qt.vector3d(1, 1, 1)
                    ghostly: plan.modelData.isGhost
                }

                Trail { stage: scene.stage; run: plan.modelData; point: "above.ball"; thickness: 6; fade: 1 }
            }
        }
    }

    Viewport {
        id: closeup

        anchors { right: parent.right; top: parent.top; rightMargin: 10; topMargin: 24 }
        width: Math.round(1.6 * above.width)
        height: Math.min(width, above.y - y - 24)
        visible: scene.showsCloseup
        stage: scene.stage
        view: "closeup"

        Repeater3D {
            model: scene.showsCloseup ? Array.from(scene.stage.runs) : []

            Node {
                id: near

                required property RunView modelData

                Ball { position: near.modelData.now.point("closeup.ball"); radius: near.modelData.now.value("closeup.ball.radius"); ghostly: near.modelData.isGhost }
                Trail { stage: scene.stage; run: near.modelData; point: "closeup.ball"; thickness: 6; faintest: 1 }
                Trail { stage: scene.stage; run: near.modelData; point: "closeup.ball"; eventsOnly: true; color: Theme.reaction; thickness: 16; faintest: 1 }
            }
        }
    }

    Rectangle {
        anchors { fill: closeup; topMargin: -16 }
        visible: scene.showsCloseup
        radius: Theme.radius
        color: "transparent"
        border.color: Theme.line
    }

    RunKey { stage: scene.stage }
}
