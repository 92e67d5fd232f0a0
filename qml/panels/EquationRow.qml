import QtQuick
import ConstraintLab

// One equation with the value of its left side. A click offers to copy it.
Item {
    id: row

    required property EquationLine line
    required property int fontSize
    readonly property int valueWidth: Math.max(5.1 * fontSize, line?.hasTerms ? width : 0)
    // An equation that would have to shrink much gets the whole width, and its value a line below.
    readonly property bool wide: 0.85 * equation.implicitWidth > width - valueWidth

    signal copyRequested

    objectName: "equation"
    height: equation.height + (wide ? 1.3 : 0.1) * fontSize
    visible: line?.holds ?? false

    FlatButton {
        anchors { fill: parent; leftMargin: -4; rightMargin: -4 }
        Accessible.name: qsTr("Copy %1").arg(equation.reading)
        onClicked: row.copyRequested()
    }

    EquationItem {
        id: equation

        width: Math.min(implicitWidth, row.width - (row.wide ? 0 : row.valueWidth))
        line: row.line
        dark: Theme.dark
        fontSize: row.fontSize
        room: 1.15 * row.width
        Accessible.role: Accessible.Equation
        Accessible.name: reading
    }

    Caption {
        objectName: "value"
        anchors.right: parent.right
        y: row.wide ? equation.height - 0.2 * row.fontSize : 0
        height: row.wide ? row.fontSize : row.height
        text: (row.wide && !row.line?.hasTerms ? "= " : "") + (row.line?.value ?? "")
        color: Theme.ideas[row.line?.idea ?? 0]
        font { pixelSize: 0.78 * row.fontSize; bold: (row.line?.idea ?? 0) !== 0 }
    }
}
