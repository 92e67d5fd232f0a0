pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import ConstraintLab

// The export dialog's rows for CSV.
Column {
    id: rows

    required property ExportForm form
    // Each with a `name` and a `label`; none for a sweep.
    property var channels: []
    readonly property var chosen: Array.from(form.channels)

    // Each once, without the name of its run.
    function shownInGraphs(): var {
        const shown = Array.from(form.lab.graphs.channels());
        return channels.map(channel => channel.name).filter(name => shown.includes(name));
    }

    spacing: 8

    FormRow {
        width: rows.width

        Column {
            Layout.fillWidth: true

            Tick { objectName: "excelSwitch"; text: qsTr("For Excel"); checked: rows.form.forExcel; onToggled: rows.form.forExcel = checked }
            Tick { objectName: "semicolonSwitch"; text: qsTr("Semicolons and decimal commas"); checked: rows.form.semicolons; onToggled: rows.form.semicolons = checked }
            Tick { objectName: "recordSwitch"; text: qsTr("Record the parameters at the top"); checked: rows.form.withParameters; onToggled: rows.form.withParameters = checked }
        }
    }

    FormRow {
        width: rows.width
        visible: rows.channels.length > 0
        label: qsTr("Channels")

        Segments {
            objectName: "channelChoice"
            Layout.fillWidth: true
            options: [qsTr("All"), qsTr("Chosen ones")]
            current: rows.chosen.length > 0 ? 1 : 0
            onChosen: index => rows.form.channels = index === 0 ? [] : ["t", ...rows.shownInGraphs()]
        }
    }

    Repeater {
        model: rows.chosen.length > 0 ? 1 : 0

        Column {
            x: Theme.px(92)

            Repeater {
                model: rows.channels

                Tick {
                    required property var modelData

                    objectName: "column:" + modelData.name
                    width: rows.width - Theme.px(92)
                    text: modelData.label
                    note: modelData.name === modelData.label ? "" : modelData.name
                    checked: rows.chosen.includes(modelData.name)
                    onToggled: rows.form.channels = checked ? [...rows.chosen, modelData.name] : rows.chosen.filter(name => name !== modelData.name)
                }
            }
        }
    }
}
