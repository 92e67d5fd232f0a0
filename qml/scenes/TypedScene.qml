pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import ConstraintLab

// The scene of every model file, built from what the model lists.
Scene {
    id: scene

    readonly property bool isRealSpace: inventory.axes.length === 0
    readonly property vector3d size: inventory.high.minus(inventory.low)
    readonly property vector3d middle: inventory.high.plus(inventory.low).times(0.5)
    readonly property real floor: inventory.low.z - (size.z > 4 * inventory.usualRadius ? 1.5 * inventory.usualRadius : 0)
    // A surface or a plane gives the eye enough to hold on to.
    readonly property bool hasFloor: isRealSpace && !Array.from(inventory.loci).includes(0) && !Array.from(inventory.shapes).includes(6)
    readonly property bool crowded: inventory.bodies.length > 4

    function shapesWhere(test: var): var {
        return Array.from(inventory.shapes).map((kind, index) => ({ "kind": kind, "name": "shape" + index })).filter(shape => test(shape.kind));
    }

    Inventory {
        id: inventory

        viewpoint: viewport.viewpoint
    }

    Viewport {
        id: viewport

        anchors.fill: parent
        stage: scene.stage
        view: "main"
        showsScale: scene.isRealSpace
        // The name of an upright axis must stay clear of the view's title.
        margin: Qt.size(3.2 * fontSize, (scene.isRealSpace ? 2.2 : 3.6) * fontSize)

        Sheet {
            visible: scene.hasFloor
            position: Qt.vector3d(scene.middle.x, scene.middle.y, scene.floor)
            radius: Math.max(0.8 * Math.hypot(scene.size.x, scene.size.y), 0.5 * scene.size.z, Figures.tiny)
        }

        Line { pairs: true; points: axes.lines; visible: !scene.isRealSpace }

        Repeater3D {
            model: Array.from(scene.stage.runs)

            Node {
                id: cast

                required property RunView modelData
                readonly property moment now: modelData.now

                Repeater3D {
                    model: Array.from(inventory.loci)

                    Locus {
                        required property int index
                        required property int modelData

                        viewpoint: viewport.viewpoint
                        run: cast.modelData.index
                        place: index
                        isSurface: modelData === 0
                        ghostly: cast.modelData.isGhost
                    }
                }

                Repeater3D {
                    model: scene.shapesWhere(kind => kind < 3)

                    Link {
                        required property var modelData

                        now: cast.now
                        name: modelData.name
                        kind: modelData.kind
                        usualRadius: inventory.usualRadius * (scene.crowded ? 0.7 : 1)
                        ghostly: cast.modelData.isGhost
                    }
                }

                Repeater3D {
                    model: scene.shapesWhere(kind => kind >= 3)

                    Prop {
                        required property var modelData

                        now: cast.now
                        name: modelData.name
                        kind: modelData.kind
                        ghostly: cast.modelData.isGhost
                    }
                }

                Repeater3D {
                    model: Array.from(inventory.bodies)

                    Node {
                        id: body

                        required property int index
                        required property string modelData
                        readonly property vector3d place: cast.now.point(modelData)
                        readonly property real declared: cast.now.value(modelData + ".radius")
                        readonly property real radius: declared < 0 ? -declared * inventory.usualRadius : declared

                        Ball {
                            visible: !Array.from(inventory.covered).includes(body.modelData)
                            position: body.place
                            radius: body.radius
                            ghostly: cast.modelData.isGhost
                        }

                        Shadow {
                            visible: scene.hasFloor
                            position: Qt.vector3d(body.place.x, body.place.y, scene.floor)
                            radius: Math.max(1.7 * body.radius, Figures.tiny)
                        }

                        // In a crowd only the last body leaves a trail.
                        Trail {
                            stage: scene.stage
                            run: cast.modelData
                            point: !scene.crowded || body.index === inventory.bodies.length - 1 ? body.modelData : ""
                            faintest: 0.4
                        }
                    }
                }
            }
        }
    }

    SpaceAxes {
        id: axes

        anchors.fill: parent
        lens: viewport.lens
        inventory: inventory
    }

    RunKey { stage: scene.stage; y: scene.isRealSpace ? 4 : 28 }
}
