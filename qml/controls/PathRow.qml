import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import ConstraintLab

// Where to write a file: typed, or chosen with Browse.
FormRow {
    id: row

    property string extension
    readonly property string ending: extension === "toml" ? "clab.toml" : extension // which the desktop opens with us
    property alias text: field.text
    readonly property string path: Paths.resolved(text, ending)
    // Asked again whenever it comes into view, since the last export may have made the file.
    readonly property bool replaces: visible && Paths.exists(path)

    property string warnedOf

    signal accepted

    // Enter is pressed without looking, so it replaces a file only after a warning.
    function enter() {
        if (replaces && warnedOf !== path)
            warnedOf = path;
        else
            accepted();
    }

    function suggest(name: string) {
        text = Paths.exists(name) ? name : Paths.unused(name, ending);
        warnedOf = "";
        field.forceActiveFocus();
    }

    label: qsTr("File")

    Field {
        id: field

        objectName: "pathField"
        Layout.fillWidth: true
        Accessible.name: qsTr("File")
        onAccepted: row.enter()
    }

    Caption {
        objectName: "exists"
        visible: row.replaces
        text: row.warnedOf === row.path ? qsTr("exists; Enter again replaces it") : qsTr("exists")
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
