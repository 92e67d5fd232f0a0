pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The mathematics of one run, live: its equations, the kinds of its constraints, and its energy ledger.
Rectangle {
    id: panel

    required property Lab lab
    readonly property var runs: lab.stage ? Array.from(lab.stage.runTitles) : []

    // A class sees the equations alone, and all at once: their type shrinks until they fit.
    readonly property bool forClass: lab.panels.presenting
    readonly property var circumstances: [width, height, forClass, sheet.lines, lab.predicting, Theme.zoom]
    property int shrinking: 0
    readonly property int fontSize: Theme.largeText - shrinking

    onCircumstancesChanged: shrinking = 0
    objectName: "equationsPanel"
    color: Theme.background

    // A step for each frame, since the rows are laid out once in each.
    Connections {
        function onAfterAnimating() {
            if (scroller.contentHeight > panel.height && panel.fontSize > Theme.px(9))
                ++panel.shrinking;
        }

        target: panel.Window.window
        enabled: panel.forClass && scroller.visible
    }

    EquationSheet {
        id: sheet

        // Nothing is worked out while the panel is closed.
        objectName: "sheet"
        stage: panel.visible ? panel.lab.stage : null
    }

    Scroller {
        id: scroller

        objectName: "sheetList"
        anchors.fill: parent
        visible: !panel.lab.predicting
        inset: Theme.px(panel.forClass ? 10 : 16)
        spacing: panel.fontSize / 2

        Segments {
            objectName: "runChoice"
            width: parent.width
            visible: panel.runs.length > 1
            options: panel.runs
            current: sheet.run
            onChosen: index => sheet.run = index
        }

        EquationSection { title: qsTr("Energies"); sheet: sheet; fontSize: panel.fontSize; section: 4 }
        EquationSection { title: qsTr("Constraint"); sheet: sheet; fontSize: panel.fontSize; section: 0 }

        Column {
            width: parent.width
            visible: !panel.forClass

            Repeater {
                model: sheet.constraintNames.length

                Row {
                    id: constraint

                    required property int index

                    spacing: 6

                    Caption {
                        text: (sheet.constraintNames[constraint.index] ?? "") + ":"
                        font.pixelSize: Theme.text - 1
                        color: Theme.muted
                    }

                    Caption {
                        objectName: "constraintKind:" + constraint.index
                        text: sheet.constraintKinds[constraint.index] ?? ""
                        font.pixelSize: Theme.text - 1
                    }
                }
            }

            Caption {
                objectName: "freedom"
                text: sheet.freedom
                font.pixelSize: Theme.text - 1
            }
        }

        EquationSection { title: qsTr("Motion"); sheet: sheet; fontSize: panel.fontSize; section: 1 }
        EquationSection { title: qsTr("Reaction"); sheet: sheet; fontSize: panel.fontSize; section: 2 }
        EquationSection { title: qsTr("Definitions"); sheet: sheet; fontSize: panel.fontSize; section: 5 }

        Tick {
            id: multipliers

            objectName: "multiplierSwitch"
            visible: !panel.forClass && Array.from(sheet.lines).some(line => line.section === 3)
            text: qsTr("Multiplier form")
            checked: panel.lab.panels.multipliers
            onToggled: panel.lab.panels.multipliers = checked
        }

        EquationSection { sheet: sheet; fontSize: panel.fontSize; section: 3; wanted: multipliers.checked }

        LedgerBars {
            visible: !panel.forClass
            width: parent.width
            sheet: sheet
        }

        Caption {
            objectName: "idealizations"
            visible: !panel.forClass
            width: parent.width
            text: sheet.idealizations
            color: Theme.muted
            font.pixelSize: Theme.text - 1
            wrapMode: Text.Wrap
        }
    }

    Caption {
        anchors { fill: parent; margins: Theme.px(16) }
        visible: panel.lab.predicting
        text: qsTr("The equations come with the run.")
        color: Theme.muted
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }

    Rule {
        height: parent.height
    }
}
