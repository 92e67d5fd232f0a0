import QtQuick
import ConstraintLab

// All text in the window. It is never read as markup, because some of it comes from files.
Text {
    color: Theme.ink
    font.pixelSize: Theme.text
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Accessible.ignored: text === ""
}
