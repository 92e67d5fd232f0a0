import QtQuick
import QtQuick.Templates as T
import ConstraintLab

T.CheckBox {
    id: tick

    implicitWidth: implicitContentWidth + leftPadding
    implicitHeight: Math.max(26, implicitContentHeight)
    leftPadding: 26
    focusPolicy: Qt.TabFocus

    indicator: Rectangle {
        y: (tick.height - height) / 2
        width: 17
        height: 17
        radius: 4
        color: tick.checked ? Theme.accent : Theme.background
        border.color: tick.checked ? Theme.accent : Theme.muted

        Icon {
            anchors { fill: parent; margins: 1 }
            visible: tick.checked
            name: "check"
            color: Theme.background
        }

        FocusRing {
            anchors.margins: -3
            visible: tick.visualFocus
        }
    }

    contentItem: Caption {
        text: tick.text
        wrapMode: Text.Wrap
    }
}
