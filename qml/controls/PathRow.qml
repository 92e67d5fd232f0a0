import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import ConstraintLab

// Where to write a file: typed, or chosen with Browse.
FormRow {
    id: row

    property string extension
    property alias text: field.text
    readonly property string path: Paths.resolved(text, extension)
    // Asked again whenever it comes into view, since the last export may have made the file.
    readonly property bool replaces: visible && Paths.exists(path)

    signal accepted

    function suggest(name: string) {
        text = Paths.exists(name) ? name : Paths.unused(name, extension === "toml" ? "clab.toml" : extension); // the ending that the desktop opens with us
        field.forceActiveFocus();
    }

    label: qsTr("File")

    Field {
        id: field

        objectName: "pathField"
        Layout.fillWidth: true
        Accessible.name: qsTr("File")
        onAccepted: row.accepted()
    }

    Caption {
        visible: row.replaces
        text: qsTr("exists")
        color: Theme.warning
    }

    FlatButton {
        objectName: "browseButton"
        outlined: true
        text: qsTr("Browse…")
        onClicked: {
            browser.currentFolder = Paths.folderOf(row.path);
            browser.open();
        }
    }

    FileDialog {
        id: browser

        objectName: "fileDialog"
        fileMode: FileDialog.SaveFile
        nameFilters: [row.extension.toUpperCase() + " (*." + row.extension + ")"]
        acceptLabel: qsTr("Choose")
        defaultSuffix: row.extension
        onAccepted: field.text = Paths.pathOf(selectedFile)
    }
}
