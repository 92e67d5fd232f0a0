pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

Rectangle {
    id: panel

    required property Lab lab
    readonly property Stage stage: lab.stage
    property bool showsMore: false

    color: Theme.panel

    Scroller {
        anchors.fill: parent
        locked: panel.lab.dragging

        ParameterGroup {
            width: parent.width
            lab: panel.lab
            featured: true
        }

        FlatButton {
            objectName: "moreButton"
            x: -leftPadding
            text: panel.showsMore ? qsTr("Less") : qsTr("More")
            iconName: panel.showsMore ? "expand" : "step-forward"
            inset: 6
            color: Theme.accent
            onClicked: panel.showsMore = !panel.showsMore
        }

        ParameterGroup {
            width: parent.width
            visible: panel.showsMore
            lab: panel.lab
            featured: false
        }

        Rule {
            width: parent.width
        }

        Column {
            id: layers

            width: parent.width

            Caption {
                height: 26
                text: qsTr("Show")
                font.bold: true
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
        anchors { right: parent.right; top: parent.top; bottom: parent.bottom }
    }
}
