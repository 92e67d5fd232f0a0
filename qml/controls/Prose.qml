import QtQuick
import ConstraintLab

// An author's text: several lines, with mathematics between dollar signs.
ProseItem {
    color: Theme.ink
    font.pixelSize: Theme.text
    Accessible.role: Accessible.StaticText
    Accessible.name: reading
}
