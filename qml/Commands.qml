pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import ConstraintLab

// What menus and keys ask for, with the dialogs that it takes.
Item {
    id: commands

    required property Lab lab
    property var pendingAction
    readonly property bool typing: Window.activeFocusItem instanceof TextInput || Window.activeFocusItem instanceof TextEdit

    // Keys, what they do, and the command. Those without a command belong to whatever has the focus.
    readonly property var keys: [
        [qsTr("Space"), qsTr("Play or pause")],
        [qsTr("Left, Right"), qsTr("Step; with Shift, ten steps")],
        [qsTr("Home"), qsTr("Back to the start")],
        ["[", qsTr("Previous event"), "previousEvent"],
        ["]", qsTr("Next event"), "nextEvent"],
        ["F5", qsTr("Present, or stop presenting"), "present"],
        ["PgDown", qsTr("Reveal, then the next experiment"), "nextPage"],
        ["PgUp", qsTr("The previous experiment"), "previousPage"],
        ["Q", qsTr("Ask again: pause with empty graphs"), "predict"],
        ["A", qsTr("Show or hide the answer"), "answer"],
        ["P", qsTr("Pin this run, to compare"), "pin"],
        ["N", qsTr("Sliders act from now on, or not"), "fromNow"],
        ["E", qsTr("Equations"), "equations"],
        ["S", qsTr("Sweep a parameter"), "sweep"],
        ["M", qsTr("Type or edit a model"), "editModel"],
        ["G", qsTr("Gallery"), "gallery"],
        ["L", qsTr("Add to the lesson"), "addStep"],
        ["D", qsTr("Light or dark"), "theme"],
        ["Ctrl+Z", qsTr("Undo"), "undo"],
        ["Ctrl+Shift+Z", qsTr("Redo"), "redo"],
        ["Ctrl+O", qsTr("Open"), "open"],
        ["Ctrl+S", qsTr("Save"), "save"],
        ["Ctrl+C", qsTr("Copy the scene"), "copyScene"],
        ["?", qsTr("This list"), "keys"],
        ["Tab", qsTr("The next control, scene or graph")],
        [qsTr("Arrows, +, −"), qsTr("Turn and zoom the focused scene or graph")],
        [qsTr("Drag a body"), qsTr("Set its start; with Ctrl, its velocity")],
        [qsTr("Right-drag, wheel"), qsTr("Pan and zoom a scene or a graph")],
        [qsTr("Shift-drag a graph"), qsTr("Measure a stretch")],
        [qsTr("Double-click"), qsTr("Reset a scene's or a graph's view")]
    ]

    function report(message: string) {
        if (message)
            toast.show(Theme.sentence(message));
    }

    function unlessLost(isLost: bool, title: string, action: var) {
        pendingAction = action;
        discard.title = title;
        if (isLost)
            discard.open();
        else
            action();
    }

    function unlessDraftIsLost(action: var) {
        unlessLost(lab.modelEditor.unsaved, qsTr("Your model file is not saved"), action);
    }

    function openFile(path: string) {
        const action = () => report(lab.library.open(path));
        if (lab.library.isModel(path))
            unlessDraftIsLost(action);
        else
            unlessLost(lab.library.lessonUnsaved && lab.library.isLesson(path), qsTr("Your lesson is not saved"), action);
    }

    function run(command: string, argument: var) {
        const library = lab.library;
        const actions = {
            "previousEvent": () => lab.playback.seekEvent(-1),
            "nextEvent": () => lab.playback.seekEvent(1),
            "present": () => {
                lab.panels.presenting = !lab.panels.presenting;
                lab.predicting = lab.panels.presenting;
            },
            "nextPage": () => lab.predicting ? lab.playback.playing = true : library.turnPage(1),
            "previousPage": () => library.turnPage(-1),
            "predict": () => lab.predicting = true,
            "answer": () => lab.panels.answer = !lab.panels.answer,
            "pin": () => report(editor.pin() || qsTr("Pinned. Now change something, and see both")),
            "unpin": () => report(editor.unpin(argument)),
            "fromNow": () => lab.fromNow = !lab.fromNow,
            "clearChanges": () => report(editor.clearChanges()),
            "equations": () => lab.panels.equations = !lab.panels.equations,
            "theme": () => Theme.dark = !Theme.dark,
            "undo": () => lab.undo(),
            "redo": () => lab.redo(),
            "gallery": () => gallery.open(),
            "open": () => opener.open(),
            "openFile": () => openFile(argument),
            "editModel": () => lab.panels.editor ? lab.panels.editor = false : lab.modelEditor.show(),
            "sweep": () => {
                const wasInView = lab.panels.sweep && !lab.panels.equations && !lab.panels.editor;
                lab.panels.equations = lab.panels.editor = false;
                if (wasInView)
                    lab.panels.sweep = false;
                else if (lab.sweep.parameters.length > 0)
                    lab.sweep.show();
                else
                    report(qsTr("This model has no parameter to vary"));
            },
            "newModel": () => unlessDraftIsLost(() => lab.modelEditor.startFrom(argument)),
            "modelHelp": () => modelHelp.open(),
            "saveModel": () => lab.modelEditor.path ? report(library.saveModel(lab.modelEditor.path) || qsTr("Saved %1").arg(lab.modelEditor.path)) : saver.ask("model"),
            "saveModelAs": () => saver.ask("model"),
            "save": () => lab.panels.editor ? run("saveModel", 0) : library.path ? report(library.save(library.path) || qsTr("Saved %1").arg(library.path)) : saver.ask("experiment"),
            "saveAs": () => saver.ask("experiment"),
            "details": () => details.ask(),
            "lesson": () => lesson.open(),
            "addStep": () => {
                library.addStep();
                report(qsTr("Added to the lesson as step %1").arg(library.steps.length));
            },
            "editGraph": () => graphs.ask(argument),
            "removeGraph": () => report(editor.removeGraph(argument)),
            "toggleLog": () => {
                const graph = editor.graphAt(argument);
                report(editor.setGraph(argument, Object.assign({}, graph, { "log": !graph["log"] })));
            },
            "export": () => exporter.ask(argument, 0),
            "exportGraph": () => exporter.ask("graph", argument),
            "copyGraph": () => exporter.copyNow("graph", argument),
            "copyScene": () => exporter.copyNow("scene", 0),
            "keys": () => keyList.open(),
            "language": () => language.open(),
            "report": () => report(argument)
        };
        actions[command]();
    }

    Repeater {
        model: commands.keys.filter(key => key.length > 2)

        Item {
            id: binding

            required property var modelData

            Shortcut {
                sequence: binding.modelData[0]
                // In newer Qt, a text field with key handlers no longer keeps its own keys from shortcuts.
                enabled: !(commands.typing && /^(.|Ctrl\+(Shift\+)?[ZCV])$/.test(binding.modelData[0]))
                onActivated: commands.run(binding.modelData[2], undefined)
            }
        }
    }

    Shortcut { sequence: "Ctrl+Y"; enabled: !commands.typing; onActivated: commands.lab.redo() }
    Shortcut { sequence: "Ctrl+Q"; onActivated: commands.Window.window.close() }

    Editor { id: editor; lab: commands.lab }
    ExportDialog { id: exporter; lab: commands.lab; onFinished: message => commands.report(message) }
    ModelHelpDialog { id: modelHelp }
    LanguageDialog { id: language }
    SaveDialog { id: saver; lab: commands.lab; onFinished: message => commands.report(message) }
    GraphDialog { id: graphs; editor: editor }
    DetailsDialog { id: details; editor: editor }
    LessonDialog { id: lesson; library: commands.lab.library; onSaveRequested: saver.ask("lesson") }
    GalleryDialog { id: gallery; library: commands.lab.library; onLessonChosen: path => commands.openFile(path) }
    KeysDialog { id: keyList; keys: commands.keys }

    FileDialog {
        id: opener

        objectName: "opener"

        nameFilters: [qsTr("Experiments, lessons and models (*.toml)")]
        onAccepted: commands.openFile(Paths.pathOf(selectedFile))
    }

    ModalDialog {
        id: discard

        action: qsTr("Discard it")
        onSubmitted: {
            close();
            commands.pendingAction.call();
        }

        Caption { text: qsTr("Going on replaces it.") }
    }

    ModalDialog {
        id: recovery

        title: qsTr("There is unsaved work from last time")
        action: qsTr("Restore it")
        dismissal: qsTr("Later")
        Component.onCompleted: visible = commands.lab.library.canRecover
        onSubmitted: {
            error = commands.lab.library.recover();
            visible = error !== "";
        }

        extraButtons: FlatButton {
            text: qsTr("Discard it")
            color: Theme.warning
            onClicked: {
                commands.lab.library.discardRecovery();
                recovery.close();
            }
        }

        Caption { text: qsTr("An experiment, a lesson or a model was still open when the program last ended.") }
    }

    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (drop.hasUrls)
                commands.openFile(Paths.pathOf(drop.urls[0]));
        }
    }

    Connections {
        target: commands.lab.library

        function onTroubled(message: string) {
            commands.report(message);
        }
    }

    Toast { id: toast; objectName: "toast" }
}
