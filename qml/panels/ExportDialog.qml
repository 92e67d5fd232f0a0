import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import QtQuick.Templates as T
import ConstraintLab

T.Popup {
    id: dialog

    required property Lab lab
    property string subject: "graph" // or scene, window, data
    property int graphIndex: 0
    property string graphFormat: "png"
    property string error
    property bool working: false
    property bool wasPlaying: false

    readonly property list<string> formats: ["png", "svg", "pdf"]
    readonly property list<string> sizes: ["1280×720", "1920×1080", "3840×2160"]
    readonly property string extension: subject === "graph" ? graphFormat : subject === "data" ? "csv" : "png"
    readonly property string path: exporter.resolved(pathField.text, extension)
    // Asked again whenever the dialog opens, since the last export may have made the file.
    readonly property bool replaces: visible && exporter.exists(path)

    signal exported(string path)

    function ask(what: string) {
        subject = what;
        graphIndex = Math.min(graphIndex, Math.max(0, lab.graphs.titles.length - 1));
        error = "";
        pathField.text = exporter.suggestedPath(subject, extension);
        wasPlaying = lab.playback.playing;
        lab.playback.playing = false;
        open();
    }

    function write() {
        if (subject === "graph")
            exporter.exportGraph(graphIndex, sizeField.text, path);
        else if (subject === "scene")
            exporter.exportScene(sizeField.text, path);
        else if (subject === "window")
            exporter.exportWindow(sizeField.text, Theme.dark, path);
        else
            exporter.exportData(everyField.text, path);
    }

    function submit() {
        if (working)
            return;
        error = "";
        working = true;
        afterRepaint.start();
    }

    objectName: "exportDialog"
    anchors.centerIn: parent
    width: 560
    height: form.implicitHeight + 2 * padding
    padding: 22
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape
    onOpened: pathField.forceActiveFocus()
    onClosed: {
        afterRepaint.stop();
        exporter.cancel();
        working = false;
        lab.playback.playing = wasPlaying;
    }

    T.Overlay.modal: Rectangle {
        color: Qt.alpha("black", 0.35)
    }

    background: Rectangle {
        radius: 12
        color: Theme.panel
        border.color: Theme.line
    }

    contentItem: GridLayout {
        id: form

        columns: 2
        rowSpacing: 12
        columnSpacing: 16

        Caption {
            Layout.columnSpan: 2
            text: ({
                "graph": qsTr("Export a graph"),
                "scene": qsTr("Export the scene"),
                "window": qsTr("Export the window"),
                "data": qsTr("Export the data")
            })[dialog.subject]
            font { pixelSize: Theme.largeText; bold: true }
        }

        Caption {
            visible: dialog.subject === "graph"
            text: qsTr("Graph")
        }

        Dropdown {
            objectName: "graphMenu"
            visible: dialog.subject === "graph"
            outlined: true
            text: dialog.lab.graphs.titles[dialog.graphIndex] ?? ""
            entries: Array.from(dialog.lab.graphs.titles)
            current: dialog.graphIndex
            onChosen: index => dialog.graphIndex = index
        }

        Caption {
            visible: dialog.subject === "graph"
            text: qsTr("Format")
        }

        Segments {
            objectName: "formatChoice"
            Layout.preferredWidth: 300
            visible: dialog.subject === "graph"
            options: Array.from(dialog.formats).map(format => format.toUpperCase())
            current: Array.from(dialog.formats).indexOf(dialog.path.split(".").pop().toLowerCase())
            onChosen: index => {
                dialog.graphFormat = dialog.formats[index];
                pathField.text = pathField.text.replace(/\.(png|svg|pdf)$/i, "") + "." + dialog.graphFormat;
            }
        }

        Caption {
            visible: dialog.subject !== "data"
            text: qsTr("Size")
        }

        RowLayout {
            visible: dialog.subject !== "data"
            spacing: 8

            Segments {
                Layout.preferredWidth: 300
                options: dialog.sizes
                current: Array.from(dialog.sizes).indexOf(sizeField.text)
                onChosen: index => sizeField.text = dialog.sizes[index]
            }

            Field {
                id: sizeField

                objectName: "sizeField"
                Layout.fillWidth: true
                text: dialog.sizes[1]
                Accessible.name: qsTr("Size in pixels")
                onAccepted: dialog.submit()
            }
        }

        Caption {
            visible: dialog.subject === "data"
            text: qsTr("A row every")
        }

        RowLayout {
            visible: dialog.subject === "data"
            spacing: 8

            Field {
                id: everyField

                objectName: "everyField"
                implicitWidth: 80
                text: "0.01"
                Accessible.name: qsTr("Seconds between rows")
                onAccepted: dialog.submit()
            }

            Caption {
                text: qsTr("s, with all channels from 0 to %1 s").arg(Number(dialog.lab.playback.end.toPrecision(4)))
            }
        }

        Caption {
            text: qsTr("File")
        }

        RowLayout {
            spacing: 8

            Field {
                id: pathField

                objectName: "pathField"
                Layout.fillWidth: true
                Accessible.name: qsTr("File")
                onTextChanged: dialog.error = ""
                onAccepted: dialog.submit()
            }

            FlatButton {
                objectName: "browseButton"
                outlined: true
                text: qsTr("Browse…")
                onClicked: {
                    browser.currentFolder = exporter.urlOf(dialog.path.substring(0, dialog.path.lastIndexOf("/")));
                    browser.open();
                }
            }
        }

        Caption {
            objectName: "exportMessage"
            Layout.columnSpan: 2
            Layout.fillWidth: true
            visible: text !== ""
            text: {
                if (dialog.error !== "")
                    return dialog.error.charAt(0).toUpperCase() + dialog.error.substring(1);
                return dialog.replaces && !dialog.working ? qsTr("A file of this name exists.") : "";
            }
            color: Theme.warning
            wrapMode: Text.Wrap
        }

        RowLayout {
            Layout.columnSpan: 2
            Layout.alignment: Qt.AlignRight
            Layout.topMargin: 6
            spacing: 8

            FlatButton {
                objectName: "cancelButton"
                outlined: true
                text: qsTr("Cancel")
                onClicked: dialog.close()
            }

            FlatButton {
                objectName: "exportButton"
                implicitWidth: 110
                primary: true
                enabled: !dialog.working
                text: dialog.working ? qsTr("Exporting…") : dialog.replaces ? qsTr("Replace") : qsTr("Export")
                onClicked: dialog.submit()
            }
        }
    }

    // A large picture takes a moment, so the button first gets to say so.
    Timer {
        id: afterRepaint

        interval: 50
        onTriggered: dialog.write()
    }

    Exporter {
        id: exporter

        lab: dialog.lab
        onDone: path => {
            dialog.close();
            dialog.exported(path);
        }
        onFailed: message => {
            dialog.working = false;
            dialog.error = message;
        }
    }

    FileDialog {
        id: browser

        objectName: "fileDialog"
        fileMode: FileDialog.SaveFile
        nameFilters: [dialog.extension.toUpperCase() + " (*." + dialog.extension + ")"]
        defaultSuffix: dialog.extension
        onAccepted: pathField.text = exporter.pathOf(selectedFile)
    }
}
