pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// Where a model can rest, and its small motions about each such place, or about a steady start.
Column {
    id: page

    required property EquationsPanel panel
    readonly property TheoryLists lists: panel.sheet.lists
    readonly property var equilibria: Array.from(lists.equilibria)
    readonly property Editor editor: panel.editor

    spacing: 10

    component GraphButton: FlatButton {
        implicitHeight: Theme.px(28)
        inset: 8
        outlined: true
        font.pixelSize: Theme.text - 1
    }

    Flow {
        width: parent.width
        visible: !page.panel.forClass
        spacing: 5

        GraphButton { objectName: "potentialButton"; text: qsTr("Potential"); onClicked: page.lists.graphPotential(page.editor) }
        GraphButton { objectName: "portraitButton"; text: qsTr("Phase portrait"); onClicked: page.lists.graphPortrait(page.editor) }
        GraphButton { objectName: "modesButton"; text: qsTr("Mode energies"); onClicked: page.lists.graphModes(page.editor) }
    }

    Tick {
        objectName: "linearSwitch"
        text: qsTr("Run the linear model beside it")
        checked: page.editor.showsLinear
        onToggled: page.editor.showsLinear = checked
    }

    // Those of a chosen start stand below the list, which a click in it would otherwise move.
    EigenvalueList { lists: page.lists; wanted: !page.editor.startsElsewhere }

    Caption {
        width: parent.width
        text: page.lists.heading
        font.bold: true
        wrapMode: Text.Wrap
    }

    Repeater {
        model: page.equilibria.length

        Column {
            id: entry

            required property int index
            readonly property var equilibrium: page.equilibria[index] ?? ({ "stability": "", "place": "", "rates": [], "shapes": [] })

            objectName: "equilibrium:" + index
            width: page.width

            StartButton {
                objectName: "place"
                isHeading: true
                lead: entry.equilibrium.stability.charAt(0).toUpperCase() + entry.equilibrium.stability.substring(1)
                leadColor: entry.equilibrium.isStable ? Theme.ink : Theme.warning
                detail: entry.equilibrium.place
                hint: qsTr("Start at rest here")
                onClicked: page.lists.start(page.editor, entry.index, -1)
            }

            Repeater {
                model: entry.equilibrium.rates.length

                StartButton {
                    required property int index

                    objectName: "mode:" + index
                    x: Theme.px(18)
                    lead: entry.equilibrium.rates[index] ?? ""
                    detail: entry.equilibrium.shapes[index] ?? ""
                    hint: qsTr("Start in this mode")
                    onClicked: page.lists.start(page.editor, entry.index, index)
                }
            }
        }
    }

    Remark { objectName: "searchNotes"; text: page.lists.notes }

    EigenvalueList { lists: page.lists; wanted: page.editor.startsElsewhere }
}
