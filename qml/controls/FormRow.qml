import QtQuick
import QtQuick.Layouts
import ConstraintLab

// A label, and its controls beside it.
RowLayout {
    property alias label: caption.text

    Layout.fillWidth: true
    spacing: 8

    Caption {
        id: caption

        Layout.preferredWidth: Theme.px(84)
    }
}
