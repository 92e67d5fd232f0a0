import QtQuick
import ConstraintLab

// What an exported picture shows: the scene, alone or with its graphs, or the whole window.
Item {
    id: still

    required property Lab lab
    required property bool wholeWindow
    required property bool withGraphs
    required property bool dark
    required property bool bare
    required property bool alone // and not a frame of a film
    required property bool cropped
    required property bool clear

    Binding { target: Theme; property: "dark"; value: still.dark }
    Binding { target: Theme; property: "bare"; value: still.bare }
    Binding { target: Theme; property: "clear"; value: still.clear }

    Loader {
        anchors { fill: parent; rightMargin: graphs.width }
        Component.onCompleted: {
            if (still.wholeWindow)
                setSource("Workbench.qml", { "lab": still.lab });
            else
                setSource("panels/SceneView.qml", { "lab": still.lab, "showsTime": true, "cropped": still.cropped, "still": still.alone });
        }
    }

    LazyPanel {
        id: graphs

        anchors { right: parent.right; top: parent.top; bottom: parent.bottom }
        width: visible ? Math.round(0.4 * still.width) : 0
        visible: still.withGraphs
        file: Qt.resolvedUrl("panels/GraphColumn.qml")
        given: ({ "lab": still.lab, "commands": null, "forClass": true })
    }
}
