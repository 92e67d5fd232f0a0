import QtQuick
import ConstraintLab

// Everything inside the window.
FocusScope {
    id: bench

    required property Lab lab
    readonly property bool presenting: lab.panels.presenting
    readonly property bool editing: lab.panels.editor && !presenting
    // Before a class, the equations stand between the scene and the graphs, and the sliders make room for them.
    readonly property bool slidersBelow: presenting && lab.panels.equations
    readonly property bool roomForBoth: presenting || (width >= Theme.px(1640) && !editing)
    // Where the graphs have no room beside the theory, the one that it has asked for stands below it.
    readonly property bool stacked: lab.panels.equations && !roomForBoth && lab.graphs.companion >= 0
    readonly property int sketched: presenting ? -1 : lab.exercise.sketchPlace
    readonly property bool fitting: lab.fit.hasMeasurement && lab.panels.fit && !presenting && !lab.exercise.held && graphs.visible && !stacked
    readonly property real panelTop: presenting ? question.y + question.height : topBar.height
    readonly property real sceneBottom: slidersBelow ? parameters.y : transport.y
    readonly property real sceneStart: editor.width + (parameters.visible && !slidersBelow ? parameters.width : 0)
    readonly property real sceneEnd: equations.visible ? equations.x : sweep.visible ? sweep.x : graphs.x
    // Qt leaves the keyboard with a field that is hidden.
    readonly property bool keyboardIsLost: Window.activeFocusItem !== null && !Window.activeFocusItem.visible
    readonly property Commands commands: actions

    function recoverKeyboard() {
        if (keyboardIsLost)
            scene.forceActiveFocus();
    }

    onKeyboardIsLostChanged: () => Qt.callLater(bench.recoverKeyboard)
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

    Binding { target: Theme; property: "strong"; value: bench.presenting }

    Binding {
        target: Theme
        property: "zoom"
        value: {
            const fit = Math.min(bench.width / 1280, bench.height / 720);
            return Math.round(20 * (bench.presenting ? 1.35 * fit : Math.max(1, fit / 1.4))) / 20;
        }
    }

    TopBar {
        id: topBar

        width: parent.width
        height: visible ? implicitHeight : 0
        visible: !bench.presenting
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
        editor: actions.editor
        isRow: bench.slidersBelow
        x: editor.width
        y: transport.y - height
        width: isRow ? bench.width : bench.presenting ? Theme.px(208) : Math.max(Theme.px(240), Math.min(Theme.px(300), Math.round(0.205 * bench.width)))
        height: isRow ? Math.min(implicitHeight, 0.25 * bench.height) : transport.y - bench.panelTop
        lab: bench.lab
    }

    QuestionBar {
        id: question

        x: bench.presenting ? 0 : bench.sceneStart
        y: topBar.height
        width: bench.presenting ? bench.width : bench.sceneEnd - x
        mostHeight: 0.3 * bench.height
        commands: actions
        lab: bench.lab
    }

    SceneView {
        id: scene

        x: bench.sceneStart
        y: question.y + question.height
        width: bench.sceneEnd - x
        height: bench.sceneBottom - y
        lab: bench.lab
    }

    LazyPanel {
        id: sweep

        anchors { right: parent.right; top: parent.top; topMargin: bench.panelTop; bottom: transport.top }
        width: Math.round(Math.max(bench.presenting ? 0 : Theme.px(470), 0.41 * bench.width))
        visible: bench.lab.panels.sweep && !equations.visible && !bench.editing
        file: Qt.resolvedUrl("panels/SweepView.qml")
        given: ({ "lab": bench.lab, "commands": actions })
    }

    LazyPanel {
        id: equations

        file: Qt.resolvedUrl("panels/EquationsPanel.qml")
        x: (bench.roomForBoth ? graphs.x : bench.width) - width
        y: bench.panelTop
        width: bench.presenting ? Math.round(0.31 * bench.width) : Theme.px(bench.width > Theme.px(1400) ? 420 : 370)
        height: Math.round((bench.stacked ? 0.56 : 1) * (bench.sceneBottom - y))
        visible: bench.lab.panels.equations
        given: ({ "lab": bench.lab, "editor": actions.editor })
    }

    LazyPanel {
        id: fit

        anchors { left: graphs.left; right: parent.right; top: topBar.bottom }
        height: visible ? Math.min(implicitHeight, 0.56 * (transport.y - y)) : 0
        visible: bench.fitting
        file: Qt.resolvedUrl("panels/FitView.qml")
        given: ({ "lab": bench.lab, "commands": actions })
    }

    GraphColumn {
        id: graphs

        anchors { right: parent.right; top: parent.top; topMargin: bench.panelTop + (bench.stacked ? equations.height : fit.height); bottom: scene.bottom }
        width: bench.stacked ? equations.width : Math.round(Math.max(Theme.px(bench.slidersBelow ? 250 : 300), (bench.lab.graphs.enlarged >= 0 && !bench.editing ? 0.52 : bench.editing ? (bench.fitting ? 0.33 : 0.25) : bench.fitting && !equations.visible ? 0.45 : bench.sketched >= 0 ? 0.36 : 0.285) * bench.width))
        visible: !sweep.visible && (bench.roomForBoth || !equations.visible || bench.stacked)
        onlyMeasured: bench.fitting
        only: bench.stacked ? bench.lab.graphs.companion : bench.sketched >= 0 ? bench.sketched : bench.lab.graphs.enlarged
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
