import QtQuick
import QtQuick3D
import ConstraintLab

// A flat round sheet in the xy plane with a grid: a floor, a turntable or a shadow.
Model {
    id: sheet

    property real radius: 1
    property real spacing: Figures.roundStep(radius / 7)
    property color color: Qt.alpha(Theme.muted, 0.05)
    property color lineColor: Qt.alpha(Theme.muted, 0.26)
    // Up to this share of the radius it does not fade.
    property real solidShare: 0.45

    scale: Qt.vector3d(radius, radius, radius)
    depthBias: 1e6 // behind everything else that is see-through

    geometry: LatheGeometry {
        sides: 48
        profile: [Qt.point(1, 0), Qt.point(0, 0)]
    }

    materials: CustomMaterial {
        property real extent: sheet.radius
        property real spacing: sheet.spacing
        property real solidShare: sheet.solidShare
        property vector4d sheetPaint: Theme.paint(sheet.color, 1)
        property vector4d linePaint: Theme.paint(sheet.lineColor, 1)

        shadingMode: CustomMaterial.Unshaded
        vertexShader: "qrc:/assets/shaders/plane.vert"
        fragmentShader: "qrc:/assets/shaders/plane.frag"
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        cullMode: Material.NoCulling
    }
}
