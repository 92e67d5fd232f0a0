import QtQuick
import QtQuick3D
import ConstraintLab

// A line through points. Its thickness is in pixels of a view 600 high, and its dash in metres.
Model {
    id: line

    property alias points: path.points
    property alias pairs: path.pairs
    property color color: Theme.muted
    property real thickness: 1.5
    property real dash: 0

    geometry: LineGeometry {
        id: path
    }

    materials: LineMaterial {
        paint: Theme.paint(line.color, 1)
        thickness: line.thickness * (Theme.strong ? 1.5 : 1)
        dash: line.dash
    }
}
