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
        anchors.fill: parent
        camera: camera

        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            clearColor: Theme.background
            antialiasingMode: Theme.smoothScene ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
            antialiasingQuality: SceneEnvironment.High
        }

        PerspectiveCamera {
            id: camera

            position: lens.position
            rotation: lens.rotation
            fieldOfView: lens.fieldOfView
            clipNear: 0.05 * lens.distance
            clipFar: 60 * lens.distance
        }

        Node {
            id: world
        }
    }

    MouseArea {
        property point last

        anchors.fill: parent
        enabled: !viewport.isInset
        acceptedButtons: Qt.AllButtons
        cursorShape: pressed ? Qt.ClosedHandCursor : Qt.ArrowCursor
        onPressed: mouse => {
            last = Qt.point(mouse.x, mouse.y);
            forceActiveFocus();
        }
        onPositionChanged: mouse => {
            const right = mouse.x - last.x;
            const down = mouse.y - last.y;
            last = Qt.point(mouse.x, mouse.y);
            if (mouse.buttons === Qt.LeftButton && !(mouse.modifiers & Qt.ShiftModifier))
                viewport.viewpoint.orbit(-0.4 * right, 0.4 * down);
            else
                viewport.viewpoint.pan(right / height, down / height);
        }
        onWheel: wheel => viewport.viewpoint.zoomBy(Math.pow(1.0015, wheel.angleDelta.y))
        onDoubleClicked: viewport.viewpoint.reset()
    }

    Annotations {
        id: annotations

        anchors.fill: parent
        clip: true
        lens: lens
        dark: Theme.dark
        fontSize: viewport.fontSize
        showsAxes: !viewport.isInset && viewport.viewpoint.title === ""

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
        y: viewport.isInset ? -10 : 6
        text: viewport.viewpoint.title
        color: Theme.muted
        font { pixelSize: Theme.text - 1; bold: true }
    }

    ScaleBar {
        anchors { right: parent.right; top: parent.top; rightMargin: 18; topMargin: 6 }
        visible: !viewport.isInset
        pixelsPerMetre: lens.pixelsPerMetre
    }
}
