import QtQuick
import QtQuick3D
import ConstraintLab

// A block, a disk, a ball or a plane of a typed model, turned by an angle about its own axis.
Node {
    id: prop

    required property moment now
    required property string name
    required property int kind // from 3: block, disk, ball, plane
    property bool ghostly: false
    readonly property vector3d axis: now.point(name + ".to")
    readonly property vector3d size: now.point(name + ".size")

    position: now.point(name + ".at")
    // Bearing, then tilt: the shortest turn to the axis would add a spin of its own.
    rotation: Figures.aboutZ(Math.atan2(axis.y, axis.x))

    Node {
        rotation: Figures.aboutY(Math.atan2(Math.hypot(prop.axis.x, prop.axis.y), prop.axis.z))

        Node {
            rotation: Figures.aboutZ(prop.now.value(prop.name + ".angle"))

            Block { visible: prop.kind === 3; size: prop.size; ghostly: prop.ghostly }

            Rod {
                visible: prop.kind === 4
                from: Qt.vector3d(0, 0, -0.07 * radius)
                to: Qt.vector3d(0, 0, 0.07 * radius)
                radius: Math.max(prop.size.x, Figures.tiny)
                sides: 48
                color: prop.ghostly ? Theme.ghost : Theme.body
                marks: Qt.vector3d(1, 1, 0)
                ghostly: prop.ghostly
            }

            Ball { visible: prop.kind === 5; radius: prop.size.x; marks: Qt.vector3d(1, 1, 0); ghostly: prop.ghostly }

            Sheet {
                visible: prop.kind === 6
                radius: Math.max(prop.size.x, Figures.tiny)
                color: Qt.alpha(Theme.support, 0.09)
                lineColor: Qt.alpha(Theme.support, 0.35)
                solidShare: 0.7
            }
        }
    }
}
