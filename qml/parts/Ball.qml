import QtQuick
import ConstraintLab

Solid {
    property real radius: 1

    color: ghostly ? Theme.ghost : Theme.body
    // A ghost in the same place stays inside the body.
    scale: Qt.vector3d(1, 1, 1).times(ghostly ? 0.97 * radius : radius)

    geometry: LatheGeometry {
        sides: 28
        profile: Array.from({ "length": 15 }, (_, i) => Qt.point(Math.sin(i * Math.PI / 14), -Math.cos(i * Math.PI / 14)))
    }
}
