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
    clip: true

    // It may reach beyond the pane, to the right and upwards, where least is drawn.
    View3D {
        id: view

        readonly property bool antialiased: Theme.quality?.antialiased ?? true
        readonly property real resolution: Theme.quality?.resolution ?? 1
        readonly property real fullWidth: Theme.quality?.extentFor(viewport.width) ?? viewport.width
        readonly property real fullHeight: Theme.quality?.extentFor(viewport.height) ?? viewport.height

        y: viewport.height - fullHeight
        width: fullWidth * resolution
        height: fullHeight * resolution
        scale: 1 / resolution
        transformOrigin: Item.TopLeft
        smooth: antialiased || resolution < 1
        camera: camera
        environment: SceneEnvironment {
            backgroundMode: Theme.clear ? SceneEnvironment.Transparent : SceneEnvironment.Color
            clearColor: Theme.background
            antialiasingMode: view.antialiased ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
            antialiasingQuality: SceneEnvironment.High
        }

        FrustumCamera {
            id: camera

            readonly property real angle: viewport.pane.fieldOfView * Math.PI / 180
            readonly property real reach: viewport.pane.distance * viewport.pane.magnification
            readonly property bool isFlat: viewport.pane.fieldOfView < 1
            readonly property real pixel: 2 * clipNear * Math.tan(angle / 2) / Math.max(viewport.height, 1) // on the near plane

            position: viewport.pane.position
            rotation: viewport.pane.rotation
            clipNear: (isFlat ? 0.5 : 0.05) * reach
            clipFar: (isFlat ? 2 : 60) * reach
            left: -pixel * viewport.width / 2
            right: pixel * (view.fullWidth - viewport.width / 2)
            bottom: -pixel * viewport.height / 2
            top: pixel * (view.fullHeight - viewport.height / 2)
        }

        Shapes {
            pane: viewport.pane
            paneShare: viewport.height / view.fullHeight
        }
    }

    ScenePointer {
        anchors.fill: parent
        enabled: !viewport.pane.fixed
        pane: viewport.pane
    }

    Annotations {
        anchors.fill: parent
        source: viewport.pane.flat
    }
}
