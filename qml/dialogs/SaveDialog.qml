import QtQuick
import ConstraintLab

ModalDialog {
    id: dialog

    required property Library library
    property bool forLesson: false

    signal finished(string message)

    function ask(lesson: bool) {
        forLesson = lesson;
        open();
        file.suggest(lesson ? library.lessonPath || "lesson" : library.path || library.suggestedName);
    }

    title: forLesson ? qsTr("Save the lesson") : qsTr("Save the experiment")
    action: file.replaces ? qsTr("Replace") : qsTr("Save")
    onSubmitted: {
        const path = file.path;
        error = forLesson ? library.saveLesson(path) : library.save(path);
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
