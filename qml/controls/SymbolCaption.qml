import QtQuick
import ConstraintLab

// A symbol such as "R_up", where an underscore starts the subscript.
Item {
    id: caption

    property string symbol
    property color color: Theme.ink
    property int size: Theme.text
    property bool italic: false // as in a textbook; else bold, to be read from afar
    readonly property int cut: symbol.indexOf("_")

    implicitWidth: base.implicitWidth + subscript.implicitWidth
    implicitHeight: base.implicitHeight
    baselineOffset: base.baselineOffset

    Caption {
        id: base

        text: caption.cut < 0 ? caption.symbol : caption.symbol.substring(0, caption.cut)
        color: caption.color
        font { family: caption.italic ? "Lab Serif" : "Lab Sans"; pixelSize: caption.size; bold: !caption.italic; italic: caption.italic }
    }

    Caption {
        id: subscript

        anchors { left: base.right; baseline: base.baseline; baselineOffset: 0.22 * caption.size }
        text: caption.cut < 0 ? "" : caption.symbol.substring(caption.cut + 1)
        color: caption.color
        font { family: base.font.family; pixelSize: Math.round(0.75 * caption.size); bold: base.font.bold }
    }
}
