import QtQuick
import QtQuick.Layouts
import ConstraintLab

// Comes before saving over what another program or window has written.
ModalDialog {
    id: dialog

    required property Library library
    property int part

    signal nameRequested

    function ask(what: int) {
        part = what;
        where.text = qsTr("Saving would replace those changes in %1.").arg(library.nameFor(part));
        open();
    }

    z: 2
    title: qsTr("The file was changed elsewhere")
    action: qsTr("Save as…")
    onSubmitted: {
        close();
        nameRequested();
    }

    extraButtons: FlatButton {
        objectName: "overwriteButton"
        text: qsTr("Replace")
        color: Theme.warning
        onClicked: {
            dialog.close();
            dialog.library.overwrite(dialog.part);
        }
    }

    Caption { id: where; Layout.fillWidth: true; wrapMode: Text.Wrap }
}
