import QtQuick
import ConstraintLab

// The symbol and the value of an arrow or a place.
Rectangle {
    id: label

    required property Tag tag
    required property int size

    objectName: "tag:" + tag.symbol
    x: Math.round(tag.box.x)
    y: Math.round(tag.box.y)
    width: value.x + value.width + symbol.x
    height: tag.box.height
    radius: 5
    visible: tag.shown && !Theme.bare
    color: Qt.alpha(Theme.background, tag.value === "" ? 0 : 0.8)

    SymbolCaption {
        id: symbol

        x: 0.25 * label.size
        anchors.verticalCenter: parent.verticalCenter
        symbol: label.tag.symbol
        color: label.tag.idea === 0 ? Theme.muted : Theme.ideas[label.tag.idea]
        size: label.size
    }

    Caption {
        id: value

        objectName: "value"
        anchors { left: symbol.right; leftMargin: 0.3 * label.size; verticalCenter: parent.verticalCenter }
        text: label.tag.value
        font.pixelSize: label.size
    }
}
