import QtQuick
import ConstraintLab

ModalDialog {
    id: dialog

    required property Recovery recovery
    readonly property bool offered: recovery.offered

    title: qsTr("There is unsaved work from last time")
    action: qsTr("Restore it")
    dismissal: qsTr("Later")
    Component.onCompleted: visible = offered
    onOfferedChanged: visible = offered
    onSubmitted: recovery.restore()
    onAboutToHide: {
        if (offered)
            recovery.postpone();
    }

    extraButtons: FlatButton {
        text: qsTr("Discard it")
        color: Theme.warning
        onClicked: dialog.recovery.discard()
    }

    Caption { text: qsTr("An experiment, a lesson or a model was still open when the program last ended.") }

    Connections {
        target: dialog.recovery

        function onFailed(message: string) { dialog.error = message; }
    }
}
