import QtQuick
import QtQuick3D
import ConstraintLab

// A beam with a pivot at the origin, for something of length `size` to hang from.
Node {
    property real size: 1

    scale: Qt.vector3d(size, size, size)

    Block { position: Qt.vector3d(0, 0.14, 0.012); size: Qt.vector3d(0.62, 0.07, 0.075) }
    Rod { from: Qt.vector3d(0, 0.12, 0); to: Qt.vector3d(0, -0.03, 0); radius: 0.022; color: Theme.darkMetal }
}
