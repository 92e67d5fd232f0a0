import QtQuick
import QtQuick3D
import ConstraintLab

// A lit body. `marks` names the axes along which it is halved into two colours, so that its spin shows.
Model {
    id: solid

    property color color: Theme.metal
    property color markColor: Theme.bodyMark
    property vector3d marks
    property bool ghostly: false
    property real relief: 1 // how much the light shows

    materials: CustomMaterial {
        property vector4d basePaint: Theme.paint(solid.color, solid.ghostly ? 0.5 : 1)
        property vector4d markPaint: Theme.paint(solid.markColor, 1)
        property vector3d marks: solid.marks
        property real relief: solid.relief

        shadingMode: CustomMaterial.Unshaded
        vertexShader: "qrc:/assets/shaders/surface.vert"
        fragmentShader: "qrc:/assets/shaders/solid.frag"
        sourceBlend: solid.ghostly ? CustomMaterial.One : CustomMaterial.NoBlend
        destinationBlend: solid.ghostly ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
    }
}
