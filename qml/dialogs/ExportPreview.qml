import QtQuick
import QtQuick.Layouts
import ConstraintLab

// What a form would write, made again a moment after each change.
ColumnLayout {
    id: preview

    required property ExportForm form
    required property string format
    required property bool active
    property string problem
    property bool stale: true

    function renew() {
        exporter.cancel();
        stale = true;
        if (active)
            delay.restart();
        else
            delay.stop();
    }

    objectName: "preview"
    spacing: 6
    onFormatChanged: renew()
    onActiveChanged: renew()

    Connections { target: preview.form; function onChanged() { preview.renew(); } }

    Timer {
        id: delay

        interval: 250
        onTriggered: exporter.preview("preview." + preview.format, 2 * sheet.width)
    }

    Exporter {
        id: exporter

        objectName: "previewer"
        form: preview.form
        onDone: {
            preview.problem = "";
            preview.stale = false;
        }
        onFailed: message => {
            preview.problem = message;
            preview.stale = false;
        }
    }

    Rectangle {
        id: sheet

        Layout.fillWidth: true
        Layout.fillHeight: true
        radius: Theme.radius
        color: exporter.rows ? Theme.background : Theme.line
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Preview")

        Item {
            anchors { fill: parent; margins: 10 }
            visible: preview.problem === ""
            opacity: preview.stale ? 0.45 : 1
            clip: true

            ImageItem { anchors.fill: parent; image: exporter.picture }
            Caption { objectName: "previewRows"; text: exporter.rows; font { family: "Lab Mono"; pixelSize: Theme.smallText } }
        }

        Alert {
            objectName: "previewProblem"
            anchors { fill: parent; margins: 24 }
            text: Theme.sentence(preview.problem)
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Caption {
        objectName: "previewSummary"
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(20)
        text: preview.problem ? "" : exporter.summary
        color: Theme.muted
        elide: Text.ElideRight
    }
}
