import QtQuick
import QtQuick.Layouts
import ConstraintLab

ModalDialog {
    id: dialog

    required property Lab lab
    property string subject: "graph"
    property int formatIndex: 0
    property bool working: false
    property bool copying: false
    property bool wasPlaying: false

    readonly property var subjects: ({
        "graph": { "title": qsTr("Export a graph"), "formats": ["png", "svg", "pdf"] },
        "sweep": { "title": qsTr("Export the sweep"), "formats": ["png", "svg", "pdf", "csv"] },
        "scene": { "title": qsTr("Export the scene"), "formats": ["png"] },
        "window": { "title": qsTr("Export the window"), "formats": ["png"] },
        "strobe": { "title": qsTr("Export a stroboscopic picture"), "formats": ["png"], "rate": "12", "label": qsTr("Flashes"),
                    "note": qsTr("from the start to now; at the start, over the whole run") },
        "film": { "title": qsTr("Export a film"), "formats": ["mp4", "gif", "png"], "rate": "30", "label": qsTr("Frames"),
                  "note": qsTr("a second, of the whole run at the present speed") },
        "data": { "title": qsTr("Export the data"), "formats": ["csv"], "rate": lab.playback.stepText, "label": qsTr("A row every"),
                  "note": qsTr("%1, with all channels").arg(lab.playback.unit) }
    })
    readonly property var kind: subjects[subject]
    readonly property bool isTable: subject === "data" || file.path.toLowerCase().endsWith(".csv")
    readonly property var sizes: ["1280×720", "1920×1080", "3840×2160"]
    readonly property bool lacksEncoder: subject === "film" && !exporter.hasEncoder()

    signal finished(string message)

    function ask(what: string, graph: int) {
        subject = what;
        formatIndex = lacksEncoder ? 2 : 0;
        exporter.graph = graph;
        rateField.text = kind.rate ?? "";
        sizeField.text = sizes[subject === "film" ? 0 : 1];
        wasPlaying = lab.playback.playing;
        lab.playback.playing = false;
        open();
        file.suggest(lab.library.suggestedName + "-" + subject);
    }

    function copyNow(what: string, graph: int) {
        subject = what;
        exporter.graph = graph;
        exporter.copy();
    }

    function start(toClipboard: bool) {
        if (working)
            return;
        error = "";
        working = true;
        copying = toClipboard;
        afterRepaint.start();
    }

    objectName: "exportDialog"
    title: kind.title
    action: working ? qsTr("Exporting…") : file.replaces ? qsTr("Replace") : qsTr("Export")
    actionEnabled: !working
    onSubmitted: start(false)
    onClosed: {
        afterRepaint.stop();
        exporter.cancel();
        working = false;
        if (wasPlaying)
            lab.playback.playing = true;
    }

    extraButtons: FlatButton {
        objectName: "copyButton"
        visible: dialog.subject !== "film" && !dialog.isTable
        outlined: true
        text: qsTr("Copy")
        onClicked: dialog.start(true)
    }

    FormRow {
        label: qsTr("Graph")
        visible: dialog.subject === "graph"

        Dropdown {
            objectName: "graphChoice"
            outlined: true
            text: dialog.lab.graphs.titles[exporter.graph] ?? ""
            entries: Array.from(dialog.lab.graphs.titles)
            current: exporter.graph
            onChosen: index => exporter.graph = index
        }
    }

    FormRow {
        label: qsTr("Format")
        visible: dialog.kind.formats.length > 1

        Segments {
            objectName: "formatChoice"
            Layout.preferredWidth: Theme.px(300)
            options: dialog.kind.formats.map(format => dialog.subject === "film" && format === "png" ? qsTr("Numbered PNGs") : format.toUpperCase())
            current: dialog.kind.formats.indexOf(file.path.split(".").pop().toLowerCase())
            onChosen: index => {
                dialog.formatIndex = index;
                file.text = file.text.replace(/\.\w{3}$/, "") + "." + file.extension;
            }
        }
    }

    Caption {
        Layout.fillWidth: true
        visible: dialog.lacksEncoder
        text: qsTr("MP4 and GIF need the program ffmpeg, which is not installed. Numbered PNGs work without it.")
        color: Theme.warning
        wrapMode: Text.Wrap
    }

    FormRow {
        label: qsTr("Size")
        visible: !dialog.isTable

        Segments {
            Layout.preferredWidth: Theme.px(300)
            options: dialog.sizes
            current: dialog.sizes.indexOf(sizeField.text)
            onChosen: index => sizeField.text = dialog.sizes[index]
        }

        Field {
            id: sizeField

            objectName: "sizeField"
            Layout.fillWidth: true
            text: "1920×1080"
            Accessible.name: qsTr("Size in pixels")
            onAccepted: file.enter()
        }
    }

    FormRow {
        label: dialog.kind.label ?? ""
        visible: label !== ""

        Field {
            id: rateField

            objectName: "rateField"
            implicitWidth: Theme.px(64)
            Accessible.name: dialog.kind.label ?? ""
            onAccepted: file.enter()
        }

        Caption {
            text: dialog.kind.note ?? ""
        }
    }

    FormRow {
        Tick {
            objectName: "captionSwitch"
            visible: !dialog.isTable && dialog.subject !== "window"
            text: qsTr("Caption with the parameters")
            onToggled: exporter.caption = checked
        }

        Tick {
            id: themed

            visible: Theme.dark && /scene|strobe|film/.test(dialog.subject)
            text: qsTr("Dark background")
        }

        Tick {
            objectName: "semicolonSwitch"
            visible: dialog.isTable
            text: qsTr("Semicolons and decimal commas")
            onToggled: exporter.semicolons = checked
        }
    }

    PathRow {
        id: file

        extension: dialog.kind.formats[dialog.formatIndex] ?? "png"
        onTextChanged: dialog.error = ""
        onAccepted: dialog.start(false)
    }

    ProgressLine {
        objectName: "progress"
        Layout.fillWidth: true
        visible: dialog.working && (dialog.subject === "film" || dialog.subject === "data")
        share: exporter.progress
    }

    // A large picture takes a moment, so the button first gets to say so.
    Timer {
        id: afterRepaint

        interval: 50
        onTriggered: dialog.copying ? exporter.copy() : exporter.write(file.path)
    }

    Exporter {
        id: exporter

        objectName: "exporter"
        lab: dialog.lab
        subject: dialog.subject
        size: sizeField.text
        rate: rateField.text
        dark: Theme.dark && (themed.checked || dialog.subject === "window")
        onDone: path => {
            dialog.close();
            if (path)
                Paths.noteUse(path);
            dialog.finished(path ? qsTr("Saved %1").arg(path) : qsTr("Copied to the clipboard"));
        }
        onFailed: message => {
            dialog.working = false;
            dialog.error = message;
            if (!dialog.visible)
                dialog.finished(message);
        }
    }
}
