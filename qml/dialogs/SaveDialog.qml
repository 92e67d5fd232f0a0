import QtQuick
import ConstraintLab

ModalDialog {
    id: dialog

    required property Library library
    property int part

    function ask(what: int) {
        part = what;
        open();
        file.suggest(library.nameFor(part));
    }

    // For when its own file must stay as it is.
    function askForAnother(what: int) {
        ask(what);
        file.suggest(library.nameFor(part).replace(/(\.clab)?\.toml$/, "") + "-2");
    }

    z: 2 // over the question that may have led to it
    title: part === DocumentController.Lesson ? qsTr("Save the lesson") : part === DocumentController.Model ? qsTr("Save the model file") : qsTr("Save the experiment")
    action: file.replaces ? qsTr("Replace") : qsTr("Save")
    onSubmitted: library.saveAs(part, file.path)

    PathRow {
        id: file

        extension: "toml"
        onAccepted: dialog.submitted()
    }
}
