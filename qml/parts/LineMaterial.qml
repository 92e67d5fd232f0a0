import QtQuick
import QtQuick3D

// A smooth line of even width. It is drawn up to the mark `head`, and weakens to `faintest` over `fade` before that.
CustomMaterial {
    property vector4d paint
    property real thickness: 2
    property real dash: 0
    property real head: 1e30
    property real fade: 1
    property real faintest: 1

    shadingMode: CustomMaterial.Unshaded
    vertexShader: "qrc:/assets/shaders/line.vert"
    fragmentShader: "qrc:/assets/shaders/line.frag"
    sourceBlend: CustomMaterial.One
    destinationBlend: CustomMaterial.OneMinusSrcAlpha
    cullMode: Material.NoCulling
}
