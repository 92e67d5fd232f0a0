pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ConstraintLab

ModalDialog {
    id: dialog

    // Pairs of keys and what they do.
    required property var keys

    objectName: "keysDialog"
    width: Math.min(Theme.px(940), parent.width - 32)
    title: qsTr("Keys and mouse")

    Grid {
        id: grid

        Layout.fillWidth: true
        flow: Grid.TopToBottom
        rows: Math.ceil(dialog.keys.length / 2)
        rowSpacing: 5

        Repeater {
            model: dialog.keys

            Row {
                id: entry

                required property var modelData

                objectName: "key"
                width: (dialog.width - 44) / 2

                Caption { width: Theme.px(150); text: entry.modelData[0]; font.bold: true }
                Caption { text: entry.modelData[1] }
            }
        }
    }
}
