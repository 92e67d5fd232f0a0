import QtQuick
import QtQuick3D
import ConstraintLab

// A rod, a string or a spring of a typed model, with its pivot.
Node {
    id: link

    required property moment now
    required property string name
    required property int kind // rod, string, spring
    required property real usualRadius
    property bool ghostly: false
    readonly property vector3d from: now.point(name + ".at")
    readonly property vector3d to: now.point(name + ".to")

    Rod {
        visible: link.kind === 0
        from: link.from
        to: link.to
        radius: 0.2 * link.usualRadius
        ghostly: link.ghostly
    }

    Tether {
        visible: link.kind === 1
        from: visible ? link.from : Qt.vector3d(0, 0, 0)
        to: visible ? link.to : Qt.vector3d(0, 0, 1)
        length: visible ? link.now.point(link.name + ".size").x : 0
        color: link.ghostly ? Theme.ghost : Theme.darkMetal
    }

    Line {
        visible: link.kind === 2
        position: link.from
        rotation: Figures.turnTo(link.to.minus(link.from))
        scale: Qt.vector3d(0.7 * link.usualRadius, 0.7 * link.usualRadius, Math.max(link.to.minus(link.from).length(), 1e-3 * link.usualRadius))
        points: link.kind === 2 ? Figures.coil(11) : []
        color: link.ghostly ? Theme.ghost : Theme.darkMetal
        thickness: 2.6
    }

    Ball {
        visible: link.now.value(link.name + ".angle") > 0
        position: link.from
        radius: 0.45 * link.usualRadius
        color: Theme.darkMetal
    }
}
