import QtQuick
import QtQuick.Layouts
import ConstraintLab

// One varied parameter of a sweep, and its range. The second may be left out.
RowLayout {
    id: row

    required property SweepPanel sweep
    required property int axis
    readonly property var range: sweep.axes[axis] ?? null
    readonly property var choices: [...(axis > 0 ? [{ "name": "", "label": qsTr("nothing else") }] : []),
                                    ...Array.from(sweep.parameters).filter(parameter => parameter.name !== sweep.axes[1 - axis]?.name)]
    readonly property int chosen: choices.findIndex(parameter => parameter.name === (range?.name ?? ""))
    readonly property string unit: choices[chosen]?.unit ?? ""
    property alias label: caption.text

    objectName: "range:" + axis
    spacing: 5

    Caption { id: caption; Layout.preferredWidth: Theme.px(62) }

    Dropdown {
        objectName: "parameter"
        Layout.fillWidth: row.range !== null
        Layout.minimumWidth: Theme.px(90)
        implicitHeight: Theme.px(28)
        outlined: true
        text: row.choices[row.chosen]?.label ?? row.range?.name ?? ""
        entries: row.choices.map(parameter => parameter.label)
        current: row.chosen
        Accessible.description: caption.text
        onChosen: index => row.sweep.vary(row.axis, row.choices[index].name)
    }

    ValueField {
        objectName: "from"
        implicitWidth: Theme.px(hasPower ? 44 : 54) + unitWidth
        implicitHeight: Theme.px(28)
        visible: row.range !== null
        shown: row.range?.from ?? ""
        unit: upper.hasPower ? row.unit : ""
        Accessible.name: qsTr("From")
        onTyped: text => row.sweep.setRange(row.axis, "from", text)
    }

    Caption { visible: row.range !== null; text: "–" }

    ValueField {
        id: upper

        objectName: "to"
        implicitWidth: Theme.px(50) + unitWidth
        implicitHeight: Theme.px(28)
        visible: row.range !== null
        shown: row.range?.to ?? ""
        unit: row.unit
        Accessible.name: qsTr("To")
        onTyped: text => row.sweep.setRange(row.axis, "to", text)
    }

    ValueField {
        objectName: "count"
        implicitWidth: Theme.px(44) + unitWidth
        implicitHeight: Theme.px(28)
        visible: row.range !== null
        shown: row.range?.count ?? ""
        unit: qsTr("steps")
        Accessible.name: qsTr("Count of values")
        onTyped: text => row.sweep.setRange(row.axis, "count", text)
    }
}
