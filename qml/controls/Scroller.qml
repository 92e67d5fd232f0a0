import QtQuick
import QtQuick.Templates as T
import ConstraintLab

// A column that scrolls when it does not fit.
Flickable {
    id: scroller

    property bool locked: false
    property alias spacing: column.spacing
    default property alias rows: column.data

    contentHeight: column.height + 26
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height && !locked
    clip: contentHeight > height

    T.ScrollBar.vertical: T.ScrollBar {
        implicitWidth: 10
        padding: 3
        visible: size < 1

        contentItem: Rectangle {
            radius: 2
            color: Qt.alpha(Theme.muted, 0.6)
        }
    }

    Column {
        id: column

        x: 16
        y: 13
        width: scroller.width - 32
        spacing: 10
    }
}
