pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The featured parameters, or the rest.
Column {
    id: group

    required property Lab lab
    required property bool featured

    spacing: 10

    Repeater {
        model: group.visible ? Array.from(group.lab.parameters.controls).filter(control => control.featured === group.featured) : []

        ParameterRow {
            required property ParameterControl modelData

            width: group.width
            visible: control.relevant
            control: modelData
            onDragged: held => group.lab.dragging = held
        }
    }
}
