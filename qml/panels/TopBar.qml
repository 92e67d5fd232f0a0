import QtQuick
import QtQuick.Layouts
import ConstraintLab

Rectangle {
    id: bar

    required property Lab lab

    signal exportRequested(string subject)

    implicitHeight: 50
    color: Theme.panel

    RowLayout {
        anchors { fill: parent; leftMargin: 6; rightMargin: 10 }
        spacing: 6

        Dropdown {
            objectName: "modelMenu"
            text: bar.lab.modelTitles[bar.lab.modelIndex]
            font { pixelSize: Theme.largeText; bold: true }
            entries: Array.from(bar.lab.modelTitles)
            current: bar.lab.modelIndex
            Accessible.description: qsTr("Model")
            onChosen: index => bar.lab.chooseModel(index)
        }

        Dropdown {
            objectName: "presetMenu"
            text: bar.lab.title.length > 48 ? bar.lab.title.substring(0, 47) + "…" : bar.lab.title
            outlined: true
            entries: Array.from(bar.lab.presetTitles)
            current: bar.lab.presetIndex
            Accessible.description: qsTr("Preset")
            onChosen: index => bar.lab.choosePreset(index)
        }

        Caption {
            objectName: "modifiedMark"
            Layout.leftMargin: 4
            visible: bar.lab.modified
            text: qsTr("modified")
            color: Theme.muted
        }

        FlatButton {
            objectName: "resetButton"
            visible: bar.lab.modified
            text: qsTr("Reset")
            iconName: "reset"
            hint: qsTr("Take back all changes")
            color: Theme.accent
            onClicked: bar.lab.reset()
        }

        Item {
            Layout.fillWidth: true
        }

        FlatButton {
            objectName: "equationsButton"
            text: qsTr("Equations")
            iconName: "equations"
            highlighted: bar.lab.equationsShown
            Accessible.checked: highlighted
            onClicked: bar.lab.equationsShown = !bar.lab.equationsShown
        }

        Dropdown {
            objectName: "exportMenu"
            text: qsTr("Export")
            iconName: "export"
            entries: [qsTr("Graph…"), qsTr("Scene…"), qsTr("Window…"), qsTr("Data…")]
            onChosen: index => bar.exportRequested(["graph", "scene", "window", "data"][index])
        }

        FlatButton {
            objectName: "themeButton"
            iconName: Theme.dark ? "sun" : "moon"
            hint: Theme.dark ? qsTr("Light theme") : qsTr("Dark theme")
            onClicked: Theme.dark = !Theme.dark
        }
    }

    Rule {
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
    }
}
