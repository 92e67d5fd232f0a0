import QtQuick
import QtQuick3D
import ConstraintLab

// One pane of a scene: its primitives in space, and its arrows and labels over them.
Item {
    id: viewport

    required property PaneItem pane

    objectName: "viewport:" + pane.name
    x: pane.box.x
    y: pane.box.y
    width: pane.box.width
    height: pane.box.height

    View3D {
        readonly property real resolution: Theme.quality?.resolution ?? 1

        width: viewport.width * resolution
        height: viewport.height * resolution
        scale: 1 / resolution
        transformOrigin: Item.TopLeft
        camera: camera
        environment: SceneEnvironment {
            backgroundMode: Theme.clear ? SceneEnvironment.Transparent : SceneEnvironment.Color
            clearColor: Theme.background
            antialiasingMode: (Theme.quality?.antialiased ?? true) ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
            antialiasingQuality: SceneEnvironment.High
        }

        PerspectiveCamera {
            id: camera

            position: viewport.pane.position
            rotation: viewport.pane.rotation
            fieldOfView: viewport.pane.fieldOfView
            clipNear: (fieldOfView < 1 ? 0.5 : 0.05) * viewport.pane.distance * viewport.pane.magnification
            clipFar: (fieldOfView < 1 ? 2 : 60) * viewport.pane.distance * viewport.pane.magnification
        }

        Shapes {
            pane: viewport.pane
        }
    }

    ScenePointer {
        anchors.fill: parent
        enabled: !viewport.pane.fixed
        pane: viewport.pane
    }

    Annotations {
        anchors.fill: parent
        clip: true
        source: viewport.pane.flat
    }
}
