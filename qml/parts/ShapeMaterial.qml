import QtQuick
import QtQuick3D

// Hands a primitive's numbers to the shader of its shape.
CustomMaterial {
    property vector4d paint
    property vector4d secondPaint
    property vector4d style
    property vector4d extent

    shadingMode: CustomMaterial.Unshaded
    sourceBlend: CustomMaterial.One
    destinationBlend: CustomMaterial.OneMinusSrcAlpha
    cullMode: Material.NoCulling
}
