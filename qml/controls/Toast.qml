import QtQuick
import ConstraintLab

// A short message that goes away by itself.
Rectangle {
    id: toast

    readonly property alias text: caption.text

    function show(message: string) {
        caption.text = message;
        timer.restart();
    }

    anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 76 }
    width: caption.width + 32
    height: 38
    radius: 19
    color: Theme.ink
    visible: timer.running

    Caption {
        id: caption

        anchors.centerIn: parent
        width: Math.min(implicitWidth, 800)
        elide: Text.ElideMiddle
        color: Theme.background
    }

    Timer {
        id: timer

        interval: 4000
    }
}
