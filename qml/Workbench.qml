import QtQuick
import ConstraintLab

// Everything inside the window.
FocusScope {
    id: bench

    required property Lab lab
    readonly property bool roomForBoth: width >= Theme.px(1640)
    readonly property bool editing: lab.panels.editor && !lab.panels.presenting
    readonly property var sceneStart: parameters.visible ? parameters.right : editor.right
    readonly property var sceneEnd: equations.visible ? equations.left : sweep.visible ? sweep.left : graphs.left
    readonly property Commands commands: actions

    Keys.onSpacePressed: lab.playback.playing = !lab.playback.playing
    Keys.onLeftPressed: event => lab.playback.step(event.modifiers & Qt.ShiftModifier ? -10 : -1)
    Keys.onRightPressed: event => lab.playback.step(event.modifiers & Qt.ShiftModifier ? 10 : 1)
    Keys.onEscapePressed: {
        if (lab.graphs.enlarged >= 0)
            lab.graphs.enlarged = -1;
        else if (lab.panels.presenting)
            commands.present.trigger();
    }
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Home)
            lab.playback.seek(0);
    }

    Commands { id: actions; lab: bench.lab }

    Binding { target: Theme; property: "strong"; value: bench.lab.panels.presenting }

    Binding {
        target: Theme
        property: "zoom"
        value: {
            const fit = Math.min(bench.width / 1280, bench.height / 720);
            return Math.round(20 * (bench.lab.panels.presenting ? 1.35 * fit : Math.max(1, fit / 1.4))) / 20;
        }
    }

    TopBar {
        id: topBar

        width: parent.width
        height: visible ? implicitHeight : 0
        visible: !bench.lab.panels.presenting
        lab: bench.lab
        commands: actions
    }

    LazyPanel {
        id: editor

        anchors { left: parent.left; top: topBar.bottom; bottom: transport.top }
        width: bench.editing ? Math.round(Math.min(Theme.px(560), 0.35 * bench.width)) : 0
        visible: bench.editing
        file: Qt.resolvedUrl("panels/EditorPanel.qml")
        given: ({ "lab": bench.lab, "commands": actions })
    }

    ParameterPanel {
        id: parameters

        visible: !bench.editing || bench.width >= Theme.px(1800)
        anchors { left: editor.right; top: bench.lab.panels.presenting ? question.bottom : topBar.bottom; bottom: transport.top }
        width: bench.lab.panels.presenting ? Theme.px(208) : Math.max(Theme.px(240), Math.min(Theme.px(300), 0.205 * bench.width))
        lab: bench.lab
    }

    QuestionBar {
        id: question

        anchors {
            left: bench.lab.panels.presenting ? parent.left : bench.sceneStart
            right: bench.lab.panels.presenting ? parent.right : bench.sceneEnd
            top: topBar.bottom
        }
        lab: bench.lab
    }

    SceneView {
        anchors { left: bench.sceneStart; right: bench.sceneEnd; top: question.bottom; bottom: transport.top }
        lab: bench.lab
    }

    LazyPanel {
        id: sweep

        anchors { right: parent.right; top: parameters.top; bottom: transport.top }
        width: Math.round(Math.max(bench.lab.panels.presenting ? 0 : Theme.px(470), 0.41 * bench.width))
        visible: bench.lab.panels.sweep && !equations.visible && !bench.editing
        file: Qt.resolvedUrl("panels/SweepView.qml")
        given: ({ "lab": bench.lab, "commands": actions })
    }

    LazyPanel {
        id: equations

        file: Qt.resolvedUrl("panels/EquationsPanel.qml")
        anchors { right: graphs.visible ? graphs.left : parent.right; top: parameters.top; bottom: transport.top }
        width: Theme.px(bench.width > Theme.px(1400) ? 420 : 370)
        visible: bench.lab.panels.equations
        given: ({ "lab": bench.lab })
    }

    GraphColumn {
        id: graphs

        anchors { right: parent.right; top: parameters.top; bottom: transport.top }
        width: Math.round(Math.max(Theme.px(300), (bench.lab.graphs.enlarged >= 0 && !bench.editing ? 0.52 : bench.editing ? 0.25 : 0.285) * bench.width))
        visible: !sweep.visible && ((bench.roomForBoth && !bench.editing) || !equations.visible)
        lab: bench.lab
        commands: actions
    }

    TransportBar {
        id: transport

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        lab: bench.lab
        commands: actions
    }
}
