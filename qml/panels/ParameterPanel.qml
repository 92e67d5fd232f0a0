pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

Rectangle {
    id: panel

    required property Lab lab
    required property Editor editor
    property bool isRow: false
    readonly property Stage stage: lab.stage

    implicitHeight: scroller.contentHeight
    color: lab.panels.presenting ? Theme.background : Theme.panel

    Scroller {
        id: scroller

        anchors.fill: parent
        locked: panel.lab.dragging

        FlatButton {
            objectName: "fromNowMark"
            visible: panel.lab.fromNow
            highlighted: true
            text: qsTr("Acting from now on")
            iconName: "close"
            hint: qsTr("Let sliders act from the start again")
            onClicked: panel.lab.fromNow = false
        }

        FlatButton {
            objectName: "startMark"
            visible: panel.editor.startsElsewhere
            highlighted: true
            text: qsTr("Started elsewhere")
            iconName: "close"
            hint: qsTr("Go back to the start that the sliders give")
            onClicked: panel.editor.clearStart()
        }

        ParameterGroup {
            width: parent.width
            lab: panel.lab
            featured: true
            columns: panel.isRow ? Math.max(1, Math.min(Math.floor(width / Theme.px(160)), Math.max(3, count))) : 1
        }

        FlatButton {
            objectName: "moreButton"
            x: -leftPadding
            visible: !panel.lab.panels.presenting
            text: panel.lab.panels.more ? qsTr("Less") : qsTr("More")
            iconName: panel.lab.panels.more ? "expand" : "step-forward"
            inset: 6
            color: Theme.accent
            onClicked: panel.lab.panels.more = !panel.lab.panels.more
        }

        ParameterGroup {
            width: parent.width
            visible: panel.lab.panels.more && !panel.lab.panels.presenting
            lab: panel.lab
            featured: false
        }

        Rule {
            width: parent.width
            visible: !panel.lab.panels.presenting
        }

        Column {
            id: layers

            width: parent.width
            visible: !panel.lab.panels.presenting

            Caption {
                height: Theme.px(26)
                text: qsTr("Show")
                font.bold: true
            }

            Dropdown {
                objectName: "observerMenu"
                implicitHeight: Theme.px(28)
                x: -leftPadding
                visible: panel.editor.observers.length > 1
                inset: 6
                entries: Array.from(panel.editor.observers)
                current: panel.editor.observer
                text: entries[current] ?? ""
                color: Theme.accent
                onChosen: index => panel.editor.observer = index
            }

            Repeater {
                model: panel.stage ? panel.stage.layerNames : []

                Tick {
                    required property int index
                    required property string modelData

                    objectName: "layer:" + modelData
                    width: layers.width
                    text: panel.stage.layerLabels[index] ?? ""
                    checked: Array.from(panel.stage.shownLayers).includes(modelData)
                    onToggled: panel.stage.showLayer(modelData, checked)
                }
            }
        }
    }

    Rule {
        anchors { right: parent.right; top: parent.top }
        width: panel.isRow ? panel.width : 1
        height: panel.isRow ? 1 : panel.height
    }
}
