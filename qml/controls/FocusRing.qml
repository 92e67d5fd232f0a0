import QtQuick
import ConstraintLab

Rectangle {
    anchors { fill: parent; margins: -2 }
    radius: Theme.radius + 2
    color: "transparent"
    border { color: Theme.accent; width: 2 }
}
