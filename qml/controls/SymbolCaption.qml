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
    Accessible.role: Accessible.StaticText
    Accessible.name: symbol.replace("_", " ")
    Accessible.ignored: symbol === ""

    Caption {
        id: base

        text: caption.cut < 0 ? caption.symbol : caption.symbol.substring(0, caption.cut)
        color: caption.color
        Accessible.ignored: true
        font { family: caption.italic ? "Lab Serif" : "Lab Sans"; pixelSize: caption.size; bold: !caption.italic; italic: caption.italic }
    }

    Caption {
        id: subscript

        anchors { left: base.right; baseline: base.baseline; baselineOffset: 0.22 * caption.size }
        text: caption.cut < 0 ? "" : caption.symbol.substring(caption.cut + 1)
        color: caption.color
        Accessible.ignored: true
        font { family: base.font.family; pixelSize: Math.round(0.75 * caption.size); bold: base.font.bold }
    }
}
