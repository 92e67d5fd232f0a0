import QtQuick
import ConstraintLab

// What an exported picture shows: the scene alone, or the whole window.
Rectangle {
    id: still

    required property Lab lab
    required property bool wholeWindow
    required property bool dark

    color: Theme.background

    Binding {
        target: Theme
        property: "dark"
        value: still.dark
    }

    Loader {
        id: content

        anchors.fill: parent
        Component.onCompleted: {
            if (still.wholeWindow)
                setSource("Workbench.qml", { "lab": still.lab });
            else
                setSource("panels/SceneView.qml", { "lab": still.lab, "showsTime": true });
        }
    }
}
