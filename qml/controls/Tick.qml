import QtQuick
import QtQuick.Templates as T
import ConstraintLab

T.CheckBox {
    id: tick

    property string note

    // By itself, a screen reader would only move the tick.
    function flip() {
        toggle();
        toggled();
    }

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Theme.px(26)
    leftPadding: Theme.px(26)
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    Accessible.description: note
    Accessible.onPressAction: flip()
    Accessible.onToggleAction: flip()

    indicator: Rectangle {
        y: (tick.height - height) / 2
        width: Theme.px(17)
        height: width
        radius: 4
        color: tick.checked ? Theme.accent : Theme.background
        border.color: tick.checked ? Theme.accent : Theme.muted

        Icon {
            anchors { fill: parent; margins: 1 }
            visible: tick.checked
            name: "check"
            color: Theme.background
        }

        FocusRing {
            anchors.margins: -3
            visible: tick.visualFocus
        }
    }

    contentItem: Row {
        spacing: 5

        Caption {
            height: tick.height
            text: tick.text
            Accessible.ignored: true
        }

        Caption {
            width: Math.max(0, Math.min(natural.advanceWidth + 2, tick.note ? tick.availableWidth - x - 4 : 0))
            height: tick.height
            text: tick.note
            color: Theme.muted
            font.pixelSize: Theme.smallText - 1
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }

    TextMetrics {
        id: natural

        text: tick.note
        font.pixelSize: Theme.smallText - 1
    }
}
