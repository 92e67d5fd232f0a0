import QtQuick
import QtQuick.Templates as T
import ConstraintLab

T.TextField {
    id: field

    property bool invalid: false

    implicitWidth: 120
    implicitHeight: Theme.controlHeight
    leftPadding: 6
    rightPadding: 6
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.background
    font.pixelSize: Theme.text
    verticalAlignment: TextInput.AlignVCenter
    selectByMouse: true

    background: Rectangle {
        radius: Theme.radius
        color: Theme.background
        border {
            color: field.invalid ? Theme.warning : field.activeFocus ? Theme.accent : Theme.line
            width: field.activeFocus || field.invalid ? 2 : 1
        }
    }
}
