import QtQuick
import QtQuick3D
import ConstraintLab

// An upright see-through wall on an outline, between two heights.
Model {
    id: glass

    property alias outline: wall.outline
    property real bottom: 0
    property real top: 1
    property color color: Qt.alpha(Theme.support, 0.07)

    z: bottom
    scale: Qt.vector3d(1, 1, Math.max(top - bottom, Figures.tiny))
    depthBias: 2e5

    geometry: WallGeometry {
        id: wall
    }

    materials: CustomMaterial {
        property vector4d paint: Theme.paint(glass.color, 1)

        shadingMode: CustomMaterial.Unshaded
        vertexShader: "qrc:/assets/shaders/surface.vert"
        fragmentShader: "qrc:/assets/shaders/glass.frag"
        sourceBlend: CustomMaterial.One
        destinationBlend: CustomMaterial.OneMinusSrcAlpha
        cullMode: Material.NoCulling
    }
}
