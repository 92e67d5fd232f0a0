pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import ConstraintLab

// One view that the model declares: the apparatus given here, and the model's arrows and labels over it.
Item {
    id: viewport

    required property Stage stage
    required property string view
    readonly property bool isInset: viewpoint.fixed
    property bool showsScale: true
    property int fontSize: Theme.text + 1
    property size margin: isInset ? Qt.size(8, 14) : Qt.size(3.2 * fontSize, 2.2 * fontSize)
    default property alias apparatus: world.data
    readonly property alias lens: lens
    readonly property Viewpoint viewpoint: stage.viewpoint(view)

    objectName: "viewport:" + view

    Lens {
        id: lens

        viewpoint: viewport.viewpoint
        size: Qt.size(viewport.width, viewport.height)
        margin: viewport.margin
    }

    View3D {
        readonly property real resolution: Theme.quality?.resolution ?? 1

        width: viewport.width * resolution
        height: viewport.height * resolution
        scale: 1 / resolution
        transformOrigin: Item.TopLeft
        camera: camera

        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: Theme.background
            antialiasingMode: (Theme.quality?.antialiased ?? true) ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
            antialiasingQuality: SceneEnvironment.High
        }

        PerspectiveCamera {
            id: camera

            position: lens.position.times(lens.magnification)
            rotation: lens.rotation
            fieldOfView: lens.fieldOfView
            clipNear: 0.05 * lens.distance * lens.magnification
            clipFar: 60 * lens.distance * lens.magnification
        }

        Node {
            id: world

            scale: Qt.vector3d(1, 1, 1).times(lens.magnification)
        }
    }

    ScenePointer {
        anchors.fill: parent
        enabled: !viewport.isInset
        lens: lens
    }

    Annotations {
        id: annotations

        anchors.fill: parent
        clip: true
        lens: lens
        dark: Theme.dark
        fontSize: viewport.fontSize
        topInset: viewport.isInset || viewport.viewpoint.title === "" ? 0 : Theme.px(22)
        showsAxes: !Theme.bare && !viewport.isInset && viewport.viewpoint.title === ""

        Repeater {
            model: Array.from(annotations.tags)

            TagLabel {
                required property Tag modelData

                tag: modelData
                size: viewport.fontSize
            }
        }
    }

    Caption {
        x: viewport.isInset ? (parent.width - width) / 2 : 18
        y: viewport.isInset ? -Theme.px(10) : 6
        visible: !Theme.bare
        text: viewport.viewpoint.title
        color: Theme.muted
        font { pixelSize: Theme.text - 1; bold: true }
    }

    ScaleBar {
        anchors { right: parent.right; top: parent.top; rightMargin: 18; topMargin: 6 }
        visible: viewport.showsScale && !viewport.isInset && !Theme.bare && viewport.width > Theme.px(230)
        pixelsPerMetre: lens.pixelsPerMetre
    }
}
