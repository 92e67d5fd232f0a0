import QtQuick
import ConstraintLab

Solid {
    property vector3d size: Qt.vector3d(1, 1, 1)

    source: "#Cube"
    scale: size.times(0.01) // the built-in cube is 100 units wide
}
