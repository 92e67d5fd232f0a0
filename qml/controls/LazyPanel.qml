import QtQuick
import ConstraintLab

// A panel that is made when it is first shown, so that the window starts sooner.
Loader {
    id: loader

    required property Lab lab
    required property url file

    signal requested(string command, var argument)

    onVisibleChanged: {
        if (visible && !item)
            setSource(file, { "lab": lab });
    }
    Component.onCompleted: visibleChanged()

    Connections {
        target: loader.item
        ignoreUnknownSignals: true

        function onRequested(command: string, argument: var) {
            loader.requested(command, argument);
        }
    }
}
