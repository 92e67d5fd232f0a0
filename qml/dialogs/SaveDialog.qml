import QtQuick
import ConstraintLab

ModalDialog {
    id: dialog

    required property Lab lab
    readonly property Library library: lab.library
    property string kind: "experiment"

    signal finished(string message)

    function ask(what: string) {
        const usual = library.suggestedName + (what === "experiment" && lab.isTyped ? "-experiment" : "");
        kind = what;
        open();
        file.suggest(what === "lesson" ? library.lessonPath || "lesson" : (what === "model" ? lab.modelEditor.path : library.path) || usual);
    }

    title: kind === "lesson" ? qsTr("Save the lesson") : kind === "model" ? qsTr("Save the model file") : qsTr("Save the experiment")
    action: file.replaces ? qsTr("Replace") : qsTr("Save")
    onSubmitted: {
        const path = file.path;
        error = kind === "lesson" ? library.saveLesson(path) : kind === "model" ? library.saveModel(path) : library.save(path);
        if (error)
            return;
        Paths.noteUse(path);
        close();
        finished(qsTr("Saved %1").arg(path));
    }

    PathRow {
        id: file

        extension: "toml"
        onAccepted: dialog.submitted()
    }
}
