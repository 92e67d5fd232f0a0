import QtQuick
import ConstraintLab

// Comes before anything that would replace or close unsaved work.
ModalDialog {
    id: dialog

    required property Lab lab
    readonly property int part: lab.document.atRisk
    readonly property bool asking: lab.document.asking

    z: 1
    title: part === DocumentController.Lesson ? qsTr("Your lesson is not saved")
           : part === DocumentController.Model ? qsTr("Your model file is not saved") : qsTr("Your experiment is not saved")
    action: qsTr("Save")
    onAskingChanged: visible = asking
    onPartChanged: error = ""
    onSubmitted: lab.library.save(part)
    onAboutToHide: lab.document.cancel()

    extraButtons: FlatButton {
        objectName: "discardButton"
        text: qsTr("Discard it")
        color: Theme.warning
        onClicked: dialog.lab.document.discard()
    }

    Caption { objectName: "unsaved"; text: qsTr("Going on without saving loses your changes.") }
}
