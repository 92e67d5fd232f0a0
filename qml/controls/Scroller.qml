import QtQuick
import QtQuick.Templates as T
import ConstraintLab

// A column that scrolls when it does not fit.
Flickable {
    id: scroller

    property bool locked: false
    property int inset: Theme.px(16)
    readonly property Item focused: Window.activeFocusItem
    property alias spacing: column.spacing
    default property alias rows: column.data

    contentHeight: column.height + 2 * column.y
    boundsBehavior: Flickable.StopAtBounds
    interactive: contentHeight > height && !locked
    clip: contentHeight > height
    // What the keyboard reaches must be in view.
    onFocusedChanged: {
        for (let item = focused; item && interactive; item = item.parent) {
            if (item === column) {
                const top = focused.mapToItem(contentItem, 0, 0).y;
                contentY = Math.max(0, Math.min(top - 8, Math.max(contentY, top + focused.height + 8 - height)));
            }
        }
    }

    T.ScrollBar.vertical: ThinScrollBar {}

    Column {
        id: column

        x: scroller.inset
        y: 0.8 * scroller.inset
        width: scroller.width - 2 * x
        spacing: 10
    }
}
