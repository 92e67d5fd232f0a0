import QtQuick
import ConstraintLab

// A symbol with its value, or a plain text.
Rectangle {
    id: label

    required property Tag tag
    readonly property bool isPlain: tag.symbol === ""

    objectName: isPlain ? "sceneText" : "tag:" + tag.symbol
    x: Math.round(tag.box.x)
    y: Math.round(tag.box.y)
    width: value.x + value.width + symbol.x
    height: tag.box.height
    radius: 5
    visible: tag.box.width > 0
    color: Qt.alpha(Theme.background, tag.backed ? 0.8 : 0)

    SymbolCaption {
        id: symbol

        x: 0.25 * size
        anchors.verticalCenter: parent.verticalCenter
        symbol: label.tag.symbol
        color: label.tag.color
        size: label.tag.size
        italic: label.tag.italic
    }

    Caption {
        id: value

        objectName: "value"
        anchors { left: symbol.right; leftMargin: label.isPlain ? 0 : 0.3 * label.tag.size; verticalCenter: parent.verticalCenter }
        text: label.tag.text
        color: label.isPlain ? label.tag.color : Theme.ink
        font { pixelSize: label.tag.size; bold: label.isPlain && label.tag.bold }
    }
}
