import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import ConstraintLab

// The window's dialogs and messages, and what opens them.
Item {
    id: dialogs

    required property Lab lab
    required property Commands commands

    function report(message: string) {
        if (message)
            toast.show(Theme.sentence(message));
    }

    ExportDialog { id: exporter; lab: dialogs.lab; editor: dialogs.commands.editor; onFinished: message => dialogs.report(message) }
    ModelHelpDialog { id: modelHelp }
    LanguageDialog { id: language }
    GraphDialog { id: graphs; editor: dialogs.commands.editor }
    DetailsDialog { id: details; editor: dialogs.commands.editor }
    ExerciseDialog { id: exercise; editor: dialogs.commands.editor }
    MeasurementDialog { commands: dialogs.commands }
    NotesDialog { id: notes; exercise: dialogs.lab.exercise }
    ModalDialog {
        id: research

        title: qsTr("A research topic")

        Prose { Layout.fillWidth: true; text: dialogs.lab.exercise.research }
    }
    LessonDialog { id: lesson; lesson: dialogs.lab.lesson; onSaveRequested: saver.ask(DocumentController.Lesson) }
    GalleryDialog { id: gallery; gallery: dialogs.lab.gallery }
    KeysDialog { id: keyList; commands: dialogs.commands }
    RecoveryDialog { recovery: dialogs.lab.recovery }
    UnsavedDialog { id: unsaved; lab: dialogs.lab }
    SaveDialog { id: saver; library: dialogs.lab.library }
    ConflictDialog { id: conflict; library: dialogs.lab.library; onNameRequested: saver.askForAnother(part) }

    FileDialog {
        id: opener

        objectName: "opener"
        nameFilters: [qsTr("Experiments, lessons and models (*.toml)"), qsTr("Measurements (*.csv *.txt *.tsv *.dat)")]
        onAccepted: dialogs.lab.library.open(Paths.pathOf(selectedFile))
    }

    FileDialog {
        id: dataOpener

        objectName: "dataOpener"
        nameFilters: [qsTr("Measurements (*.csv *.txt *.tsv *.dat)"), qsTr("All files (*)")]
        onAccepted: dialogs.lab.measurement.load(Paths.pathOf(selectedFile))
    }

    DropArea {
        anchors.fill: parent
        onDropped: drop => {
            if (drop.hasUrls)
                dialogs.lab.library.open(Paths.pathOf(drop.urls[0]));
        }
    }

    Toast { id: toast; objectName: "toast" }

    Connections { target: dialogs.commands.open; function onTriggered() { opener.open(); } }
    Connections { target: dialogs.commands.openData; function onTriggered() { dataOpener.open(); } }
    Connections { target: dialogs.commands.gallery; function onTriggered() { gallery.open(); } }
    Connections { target: dialogs.commands.details; function onTriggered() { details.ask(); } }
    Connections { target: dialogs.commands.exercise; function onTriggered() { exercise.ask(); } }
    Connections { target: dialogs.commands.notes; function onTriggered() { notes.ask(); } }
    Connections { target: dialogs.commands.research; function onTriggered() { research.open(); } }
    Connections { target: dialogs.commands.lesson; function onTriggered() { lesson.open(); } }
    Connections { target: dialogs.commands.modelHelp; function onTriggered() { modelHelp.open(); } }
    Connections { target: dialogs.commands.keys; function onTriggered() { keyList.open(); } }
    Connections { target: dialogs.commands.language; function onTriggered() { language.open(); } }
    Connections { target: dialogs.lab.document; function onTroubled(message: string) { dialogs.report(message); } }

    Connections {
        target: dialogs.commands

        function onTold(message: string) { dialogs.report(message); }
        function onExportRequested(subject: int, graph: int) { exporter.ask(subject, graph); }
        function onCopyRequested(subject: int, graph: int) { exporter.copyNow(subject, graph); }
        function onGraphRequested(place: int) { graphs.ask(place); }
        function onNameRequested(part: int) { saver.ask(part); }
    }

    Connections {
        target: dialogs.commands.editor

        function onPinned() { dialogs.report(qsTr("Pinned. Now change something, and see both")); }
    }

    Connections {
        target: dialogs.lab.lesson

        function onStepAdded() { dialogs.report(qsTr("Added to the lesson as step %1").arg(dialogs.lab.lesson.steps.length)); }
    }

    Connections {
        target: dialogs.lab.library

        function onNameNeeded(part: int) { saver.ask(part); }

        function onChangedElsewhere(part: int) {
            saver.close();
            conflict.ask(part);
        }

        function onSaved(path: string) {
            if (saver.visible)
                Paths.noteUse(path);
            saver.close();
            dialogs.report(qsTr("Saved %1").arg(path));
        }

        function onFailed(message: string) {
            if (saver.visible)
                saver.error = message;
            else if (unsaved.visible)
                unsaved.error = message;
            else
                dialogs.report(message);
        }
    }
}
