import QtQuick
import ConstraintLab

// A few quiet sentences, which take no room if there are none.
Caption {
    width: parent.width
    visible: text !== ""
    color: Theme.muted
    font.pixelSize: Theme.text - 1
    wrapMode: Text.Wrap
}
