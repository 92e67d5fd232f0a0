import QtQuick
import QtQuick.Templates as T
import ConstraintLab

T.TextField {
    id: field

    property string prompt

    implicitWidth: 120
    implicitHeight: Theme.controlHeight
    leftPadding: 6
    rightPadding: 6
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.background
    font { family: Theme.family; pixelSize: Theme.text }
    verticalAlignment: TextInput.AlignVCenter
    selectByMouse: true

    Caption {
        anchors { fill: parent; leftMargin: field.leftPadding; rightMargin: field.rightPadding }
        visible: field.text === ""
        text: field.prompt
        color: Theme.muted
        elide: Text.ElideRight
        Accessible.ignored: true
    }

    background: Rectangle {
        radius: Theme.radius
        color: Theme.background
        border {
            color: field.activeFocus ? Theme.accent : Theme.line
            width: field.activeFocus ? 2 : 1
        }
    }
}
