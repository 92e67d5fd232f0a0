pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The equations of a run, the kinds of its constraints, and its energy ledger.
Column {
    id: page

    required property EquationsPanel panel
    readonly property EquationSheet sheet: panel.sheet
    // A class sees a model's own lines where it has them, and the derived ones only with their steps.
    readonly property bool derives: !panel.forClass || !motion.hasLines || steps.checked

    spacing: panel.fontSize / 2

    EquationSection { panel: page.panel; section: 0 }

    Column {
        width: parent.width
        visible: !page.panel.forClass

        Repeater {
            model: page.sheet.constraintNames.length

            Row {
                id: constraint

                required property int index

                spacing: 6

                Caption {
                    id: name

                    text: (page.sheet.constraintNames[constraint.index] ?? "") + ":"
                    font.pixelSize: Theme.text - 1
                    color: Theme.muted
                }

                Remark {
                    objectName: "constraintKind:" + constraint.index
                    width: page.width - name.width - 6
                    text: page.sheet.constraintKinds[constraint.index] ?? ""
                    color: Theme.ink
                }
            }
        }

        Remark { objectName: "freedom"; text: page.sheet.freedom; color: Theme.ink }
    }

    EquationSection { id: motion; panel: page.panel; section: 1 }
    EquationSection { panel: page.panel; section: 2 }
    EquationSection { panel: page.panel; section: 4; wanted: page.derives }

    Tick {
        id: steps

        objectName: "stepsSwitch"
        visible: !page.panel.forClass && Array.from(page.sheet.lines).some(line => line.section === 6)
        text: qsTr("Show the steps")
        checked: page.panel.lab.panels.steps
        onToggled: page.panel.lab.panels.steps = checked
    }

    EquationSection { panel: page.panel; section: 6; wanted: steps.checked }
    EquationSection { panel: page.panel; section: 5; wanted: page.derives }
    EquationSection { panel: page.panel; section: 7; wanted: !page.panel.forClass }
    EquationSection { panel: page.panel; section: 3 }

    LedgerBars {
        visible: !page.panel.forClass
        width: parent.width
        entries: page.sheet.ledger
    }

    Remark { objectName: "idealizations"; text: page.panel.forClass ? "" : page.sheet.idealizations }
}
