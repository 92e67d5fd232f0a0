pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// A choice between a few words, all in view.
Rectangle {
    id: segments

    property list<string> options
    property int current: -1
    readonly property int fontSize: Math.min(Theme.text - 1, Math.floor(1.55 * width / Array.from(options).join(" ").length) || Theme.text)

    signal chosen(int index)

    implicitHeight: Theme.controlHeight
    radius: Theme.radius
    color: Theme.background
    border.color: Theme.line

    Row {
        id: row

        readonly property real spare: width - Array.from(children).reduce((sum, child) => sum + child.implicitWidth, 0)

        anchors { fill: parent; margins: 3 }

        Repeater {
            id: buttons

            model: segments.options

            FlatButton {
                required property int index
                required property string modelData

                objectName: "option:" + index
                width: implicitWidth + Math.max(0, row.spare) / Math.max(1, buttons.count)
                height: row.height
                inset: 3
                text: modelData
                font.pixelSize: segments.fontSize
                primary: index === segments.current
                Accessible.role: Accessible.RadioButton
                Accessible.checked: primary
                onClicked: segments.chosen(index)
            }
        }
    }
}
