import QtQuick
import QtQuick3D
import ConstraintLab

// The primitives of a pane, through its camera. It may reach beyond the pane, to the right and upwards, where least is drawn.
View3D {
    id: view

    required property PaneItem pane
    readonly property rect box: pane.box
    readonly property bool antialiased: Theme.quality?.antialiased ?? true
    readonly property real resolution: Theme.quality?.resolution ?? 1
    readonly property real fullWidth: Theme.quality?.extentFor(box.width) ?? box.width
    readonly property real fullHeight: Theme.quality?.extentFor(box.height) ?? box.height

    y: box.height - fullHeight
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

        readonly property real angle: view.pane.fieldOfView * Math.PI / 180
        readonly property real reach: view.pane.distance * view.pane.magnification
        readonly property bool isFlat: view.pane.fieldOfView < 1
        readonly property real pixel: 2 * clipNear * Math.tan(angle / 2) / Math.max(view.box.height, 1) // on the near plane

        position: view.pane.position
        rotation: view.pane.rotation
        clipNear: (isFlat ? 0.5 : 0.05) * reach
        clipFar: (isFlat ? 2 : 60) * reach
        left: -pixel * view.box.width / 2
        right: pixel * (view.fullWidth - view.box.width / 2)
        bottom: -pixel * view.box.height / 2
        top: pixel * (view.fullHeight - view.box.height / 2)
    }

    Shapes {
        pane: view.pane
        paneShare: view.box.height / view.fullHeight
    }
}
