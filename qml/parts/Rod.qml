import QtQuick
import ConstraintLab

// A round bar between two points; or, if it is `pointed`, a cone.
Solid {
    id: rod

    property vector3d from
    property vector3d to
    property real radius: 0.01
    property int sides: 16
    property bool pointed: false

    position: from
    rotation: Figures.turnTo(to.minus(from))
    scale: Qt.vector3d(radius, radius, Math.max(to.minus(from).length(), 1e-3 * radius))

    geometry: LatheGeometry {
        sides: rod.sides
        profile: [Qt.point(0, 0), Qt.point(1, 0), Qt.point(rod.pointed ? 0 : 1, 1), Qt.point(0, 1)]
    }
}
