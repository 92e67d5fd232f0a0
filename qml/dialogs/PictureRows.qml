pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import ConstraintLab

// The export dialog's rows for anything that is drawn.
Column {
    id: rows

    required property ExportForm form
    readonly property bool isFilm: form.subject === ExportForm.Film
    readonly property bool isScene: isFilm || form.subject === ExportForm.Scene || form.subject === ExportForm.Strobe
    readonly property bool isOnPage: !isFilm && form.subject !== ExportForm.Window
    readonly property int panels: form.subject === ExportForm.Graphs ? Math.max(1, Array.from(form.graphs).length) : 1
    readonly property var sizes: isOnPage ? ["1920×1080", "3840×2160", "16×" + (6 + 4 * panels) + " cm", "8×" + (3 + 3 * panels) + " cm"] : ["1280×720", "1920×1080", "3840×2160"]

    signal accepted

    // A size that was chosen by its name follows what is drawn.
    function keepingSize(change: var) {
        const choice = sizes.indexOf(form.size);
        change();
        form.size = sizes[choice] ?? form.size;
    }

    spacing: 8

    FormRow {
        width: rows.width
        visible: rows.form.subject === ExportForm.Graphs
        label: qsTr("Graphs")

        Flow {
            Layout.fillWidth: true

            Repeater {
                model: rows.form.lab.graphs.titles

                Tick {
                    required property int index
                    required property string modelData

                    objectName: "graphChoice:" + index
                    rightPadding: 14
                    text: modelData
                    checked: Array.from(rows.form.graphs).includes(index)
                    onToggled: {
                        const others = Array.from(rows.form.graphs).filter(other => other !== index);
                        rows.keepingSize(() => rows.form.graphs = checked ? [...others, index] : others);
                    }
                }
            }
        }
    }

    FormRow {
        width: rows.width
        label: qsTr("Title")

        Area {
            objectName: "exportTitleField"
            Layout.fillWidth: true
            name: qsTr("Title")
            prompt: qsTr("None. It may hold mathematics, as in $v_0^2$")
            text: rows.form.title
            onTextChanged: rows.form.title = text
            onAccepted: rows.accepted()
        }
    }

    FormRow {
        width: rows.width
        label: qsTr("Size")

        Segments {
            objectName: "sizeChoice"
            Layout.fillWidth: true
            options: rows.isOnPage ? [qsTr("Slide"), "4K", qsTr("Page"), qsTr("Column")] : ["720p", "1080p", "4K"]
            current: rows.sizes.indexOf(rows.form.size)
            onChosen: index => rows.form.size = rows.sizes[index]
        }
    }

    FormRow {
        width: rows.width

        Field {
            objectName: "sizeField"
            Layout.fillWidth: true
            text: rows.form.size
            Accessible.name: qsTr("Size in pixels, cm or inches")
            onTextChanged: rows.form.size = text
            onAccepted: rows.accepted()
        }

        Caption { visible: rows.isOnPage; text: qsTr("with type of") }

        Field {
            objectName: "typeField"
            implicitWidth: Theme.px(56)
            visible: rows.isOnPage
            prompt: /[mn"]\s*$|inch/i.test(rows.form.size) ? "9" : qsTr("auto")
            text: rows.form.typeSize
            Accessible.name: qsTr("Size of the type in points")
            onTextChanged: rows.form.typeSize = text
            onAccepted: rows.accepted()
        }

        Caption { visible: rows.isOnPage; text: "pt" }
    }

    FormRow {
        width: rows.width

        Column {
            Layout.fillWidth: true

            Tick { objectName: "captionSwitch"; text: qsTr("Caption with the parameters"); checked: rows.form.withParameters; onToggled: rows.form.withParameters = checked }
            Tick { objectName: "exactSwitch"; visible: rows.form.subject === ExportForm.Graphs; text: qsTr("With the exact solution, where one is known"); checked: rows.form.withExact; onToggled: rows.form.withExact = checked }
            Tick { objectName: "graphsSwitch"; visible: rows.isFilm; text: qsTr("With the graphs"); checked: rows.form.withGraphs; onToggled: rows.form.withGraphs = checked }
            Tick { objectName: "greySwitch"; visible: rows.isOnPage; text: qsTr("For black-and-white print"); checked: rows.form.grey; onToggled: rows.form.grey = checked }
            Tick { objectName: "cropSwitch"; visible: rows.isOnPage && rows.isScene; text: qsTr("Crop to the content"); checked: rows.form.crop; onToggled: rows.form.crop = checked }
            Tick { objectName: "clearSwitch"; visible: rows.isOnPage; text: qsTr("Clear background"); checked: rows.form.clear; onToggled: rows.form.clear = checked }
            Tick { visible: Theme.dark && !rows.form.grey; text: qsTr("Dark theme"); checked: rows.form.dark; onToggled: rows.form.dark = checked }
        }
    }
}
