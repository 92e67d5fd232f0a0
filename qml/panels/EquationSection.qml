pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The equations of one section that hold now, each with the value of its left side.
Column {
    id: column

    required property EquationSheet sheet
    required property int section
    required property int fontSize
    property string title
    property bool wanted: true
    readonly property var lines: Array.from(sheet.lines).filter(line => line.section === section)

    width: parent.width
    visible: wanted && lines.some(line => line.holds)

    Caption {
        visible: text !== ""
        text: column.title
        font { pixelSize: 0.78 * column.fontSize; bold: true }
    }

    Repeater {
        model: column.lines

        Item {
            id: row

            required property EquationLine modelData
            readonly property int valueWidth: 5.1 * column.fontSize
            // An equation that would have to shrink much gets the whole width, and its value a line below.
            readonly property bool wide: 0.85 * equation.implicitWidth > width - valueWidth

            objectName: "equation"
            width: column.width
            height: equation.height + (wide ? 0.9 : 0.1) * column.fontSize
            visible: modelData.holds

            EquationItem {
                id: equation

                width: Math.min(implicitWidth, row.width - (row.wide ? 0 : row.valueWidth))
                line: row.modelData
                dark: Theme.dark
                fontSize: column.fontSize
                room: 1.15 * row.width
                Accessible.role: Accessible.Equation
                Accessible.name: reading
            }

            Caption {
                objectName: "value"
                anchors { right: parent.right; bottom: parent.bottom }
                height: row.wide ? column.fontSize : row.height
                text: row.modelData.value
                color: Theme.ideas[row.modelData.idea]
                font { pixelSize: 0.78 * column.fontSize; bold: row.modelData.idea !== 0 }
            }
        }
    }
}
