pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The mathematics of one run, live: its equations, the kinds of its constraints, and its energy ledger.
Rectangle {
    id: panel

    required property Lab lab
    readonly property var runs: lab.stage ? Array.from(lab.stage.runTitles) : []

    objectName: "equationsPanel"
    color: Theme.background

    EquationSheet {
        id: sheet

        // Nothing is worked out while the panel is closed.
        objectName: "sheet"
        stage: panel.visible ? panel.lab.stage : null
    }

    Scroller {
        anchors.fill: parent
        spacing: 9

        Segments {
            objectName: "runChoice"
            width: parent.width
            visible: panel.runs.length > 1
            options: panel.runs
            current: sheet.run
            onChosen: index => sheet.run = index
        }

        EquationSection { title: qsTr("Energies"); sheet: sheet; section: 4 }
        EquationSection { title: qsTr("Constraint"); sheet: sheet; section: 0 }

        Column {
            width: parent.width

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

        EquationSection { title: qsTr("Motion"); sheet: sheet; section: 1 }
        EquationSection { title: qsTr("Reaction"); sheet: sheet; section: 2 }
        EquationSection { title: qsTr("Definitions"); sheet: sheet; section: 5 }

        Tick {
            id: multipliers

            objectName: "multiplierSwitch"
            visible: Array.from(sheet.lines).some(line => line.section === 3)
            text: qsTr("Multiplier form")
            checked: panel.lab.panels.multipliers
            onToggled: panel.lab.panels.multipliers = checked
        }

        EquationSection { sheet: sheet; section: 3; wanted: multipliers.checked }

        LedgerBars {
            width: parent.width
            sheet: sheet
        }

        Caption {
            objectName: "idealizations"
            width: parent.width
            text: sheet.idealizations
            color: Theme.muted
            font.pixelSize: Theme.text - 1
            wrapMode: Text.Wrap
        }
    }

    Rule {
        height: parent.height
    }
}
