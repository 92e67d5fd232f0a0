import QtQuick
import ConstraintLab

// Everything inside the window.
FocusScope {
    id: bench

    required property Lab lab
    readonly property bool roomForBoth: width >= 1640
    readonly property var sceneEnd: equations.visible ? equations.left : graphs.left

    signal exportRequested(string subject)

    Keys.onSpacePressed: lab.playback.playing = !lab.playback.playing
    Keys.onLeftPressed: event => lab.playback.step(event.modifiers & Qt.ShiftModifier ? -10 : -1)
    Keys.onRightPressed: event => lab.playback.step(event.modifiers & Qt.ShiftModifier ? 10 : 1)
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Home)
            lab.playback.seek(0);
    }

    TopBar {
        id: topBar

        width: parent.width
        lab: bench.lab
        onExportRequested: subject => bench.exportRequested(subject)
    }

    ParameterPanel {
        id: parameters

        anchors { left: parent.left; top: topBar.bottom; bottom: transport.top }
        width: Math.max(240, Math.min(300, 0.205 * bench.width))
        lab: bench.lab
    }

    QuestionBar {
        id: question

        anchors { left: parameters.right; right: bench.sceneEnd; top: topBar.bottom }
        lab: bench.lab
    }

    SceneView {
        id: scene

        anchors { left: parameters.right; right: bench.sceneEnd; top: question.bottom; bottom: transport.top }
        lab: bench.lab
    }

    EquationsPanel {
        id: equations

        anchors { right: graphs.visible ? graphs.left : parent.right; top: topBar.bottom; bottom: transport.top }
        width: Math.max(380, Math.min(graphs.width, 440))
        visible: bench.lab.equationsShown
        lab: bench.lab
    }

    GraphColumn {
        id: graphs

        anchors { right: parent.right; top: topBar.bottom; bottom: transport.top }
        width: Math.round(Math.max(300, 0.285 * bench.width))
        visible: bench.roomForBoth || !equations.visible
        lab: bench.lab
    }

    TransportBar {
        id: transport

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        playback: bench.lab.playback
    }
}
