import QtQuick
import ConstraintLab

// A hairline between panels.
Rectangle {
    implicitWidth: 1
    implicitHeight: 1
    color: Theme.line
}
