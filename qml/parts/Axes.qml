import QtQuick
import QtQuick3D
import ConstraintLab

// The x and y axes of a frame, a metre long. The model labels them.
Node {
    id: axes

    property color color: Theme.muted
    property real thickness: 2.4

    Line {
        pairs: true
        points: [Qt.vector3d(0, 0, 0), Qt.vector3d(0.9, 0, 0), Qt.vector3d(0, 0, 0), Qt.vector3d(0, 0.9, 0)]
        color: axes.color
        thickness: axes.thickness
    }

    Rod { from: Qt.vector3d(0.84, 0, 0); to: Qt.vector3d(1, 0, 0); radius: 0.05; pointed: true; color: axes.color }
    Rod { from: Qt.vector3d(0, 0.84, 0); to: Qt.vector3d(0, 1, 0); radius: 0.05; pointed: true; color: axes.color }
}
