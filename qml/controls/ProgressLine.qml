import QtQuick
import ConstraintLab

Rectangle {
    id: line

    property real share: 0

    implicitHeight: 5
    color: Theme.line
    Accessible.role: Accessible.ProgressBar
    Accessible.name: Math.round(100 * share) + " %"

    Rectangle {
        width: line.width * line.share
        height: line.height
        color: Theme.accent
    }
}
