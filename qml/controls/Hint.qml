import QtQuick
import QtQuick.Templates as T
import ConstraintLab

T.ToolTip {
    id: hint

    x: (parent ? parent.width - width : 0) / 2
    y: -height - 6
    implicitWidth: contentWidth + leftPadding + rightPadding
    implicitHeight: contentHeight + topPadding + bottomPadding
    margins: 6
    padding: 6
    delay: 600

    contentItem: Caption {
        text: hint.text
        color: Theme.background
        font.pixelSize: Theme.smallText
    }

    background: Rectangle {
        color: Theme.ink
        radius: 4
    }
}
