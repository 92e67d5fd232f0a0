pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The featured parameters, or the rest with the methods of integration.
Grid {
    id: group

    required property Lab lab
    required property bool featured
    readonly property real cellWidth: (width + columnSpacing) / columns - columnSpacing
    readonly property int count: Array.from(lab.parameters.controls).filter(control => control.relevant && isFirst(control) === featured).length
    readonly property bool fromNow: lab.fromNow

    // When sliders act from now on, those that can come first.
    function isFirst(control: ParameterControl): bool {
        return fromNow ? control.obstacle === "" : control.featured;
    }

    columns: 1
    rowSpacing: 10
    columnSpacing: Theme.px(20)

    Repeater {
        model: group.visible ? Array.from(group.lab.parameters.controls) : []

        ParameterRow {
            required property ParameterControl modelData

            width: group.cellWidth
            visible: control.relevant && group.isFirst(control) === group.featured
            control: modelData
            onDragged: held => group.lab.dragging = held
        }
    }

    // The shared method, and that of each of up to four runs.
    Repeater {
        model: group.visible ? [-1, 0, 1, 2, 3] : []

        MethodRow {
            required property int modelData

            width: group.cellWidth
            lab: group.lab
            run: modelData
            featured: group.featured
        }
    }
}
