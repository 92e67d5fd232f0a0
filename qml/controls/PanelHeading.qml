import QtQuick
import QtQuick.Layouts
import ConstraintLab

// The top of a panel that can be closed: its title, its buttons and a cross.
Rectangle {
    id: heading

    property alias title: caption.text
    property alias closeHint: cross.hint
    default property alias buttons: row.data

    signal closed

    implicitHeight: Theme.px(40)
    color: Theme.panel

    RowLayout {
        anchors { fill: parent; leftMargin: 14; rightMargin: 6 }
        spacing: 0

        Caption {
            id: caption

            Layout.fillWidth: true
            font.bold: true
            elide: Text.ElideMiddle
        }

        Row { id: row }

        FlatButton {
            id: cross

            objectName: "closePanel"
            iconName: "close"
            color: Theme.muted
            onClicked: heading.closed()
        }
    }

    Rule {
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
    }
}
