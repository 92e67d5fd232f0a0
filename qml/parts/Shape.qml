import QtQuick
import QtQuick3D
import ConstraintLab

// One primitive of a scene, in its place.
Model {
    id: shape

    required property PrimitiveItem modelData

    visible: modelData.shown
    position: modelData.position
    rotation: modelData.rotation
    scale: modelData.scale
    geometry: PrimitiveGeometry {
        source: shape.modelData
    }
}
