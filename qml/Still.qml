import QtQuick
import ConstraintLab

// What an exported picture shows: the scene alone, or the whole window.
Rectangle {
    id: still

    required property Lab lab
    required property bool wholeWindow
    required property bool dark
    required property bool bare
    required property string caption

    color: Theme.background

    Binding { target: Theme; property: "dark"; value: still.dark }
    Binding { target: Theme; property: "bare"; value: still.bare }

    Loader {
        anchors { fill: parent; bottomMargin: still.caption ? footnote.height + 6 : 0 }
        Component.onCompleted: {
            if (still.wholeWindow)
                setSource("Workbench.qml", { "lab": still.lab });
            else
                setSource("panels/SceneView.qml", { "lab": still.lab, "showsTime": true });
        }
    }

    Caption {
        id: footnote

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; leftMargin: 18; rightMargin: 18; bottomMargin: 6 }
        text: still.caption
        color: Theme.muted
        font.pixelSize: Theme.smallText
        wrapMode: Text.Wrap
    }
}
