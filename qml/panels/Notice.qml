import QtQuick
import ConstraintLab

// A verdict or a warning about what the scene shows now.
Rectangle {
    id: notice

    property alias text: caption.text
    property bool warns: false
    property bool veiled: false // then it only keeps its room
    property real maximumWidth: 600

    width: row.width + 24
    height: row.height + 10
    radius: 14
    visible: text !== ""
    opacity: veiled ? 0 : 1
    color: warns ? Qt.tint(Theme.background, Qt.alpha(Theme.warning, 0.1)) : Theme.panel
    border.color: warns ? Theme.warning : Theme.line

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 6

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            width: 18
            height: 18
            visible: notice.warns
            name: "warning"
            color: Theme.warning
        }

        Caption {
            id: caption

            width: Math.min(Math.ceil(natural.advanceWidth) + 1, notice.maximumWidth - 48)
            color: notice.warns ? Theme.warning : Theme.ink
            wrapMode: Text.Wrap
            Accessible.ignored: notice.veiled
        }
    }

    TextMetrics {
        id: natural

        font: caption.font
        text: caption.text
    }
}
