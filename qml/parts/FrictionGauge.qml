import QtQuick
import ConstraintLab

// The friction that rolling needs, against what the contact can give.
Column {
    id: gauge

    required property string title
    required property real needed
    required property real available
    required property real fullScale
    required property bool grips
    readonly property bool exceeded: needed > available * (1 + 1e-9)

    function newtons(force: real): string {
        return Numbers.quantity(force < 1e-9 * fullScale ? 0 : force, "N", 3);
    }

    spacing: 3

    Caption {
        width: parent.width
        text: (gauge.title ? gauge.title + " · " : "") + (gauge.grips ? qsTr("Rolling") : qsTr("Slipping"))
        font.bold: true
        elide: Text.ElideRight
    }

    Rectangle {
        width: parent.width
        height: 14
        radius: 3
        color: Theme.panel
        border.color: Theme.line

        Rectangle {
            id: available

            width: parent.width * gauge.available / gauge.fullScale
            height: parent.height
            radius: 3
            color: Qt.alpha(Theme.support, 0.25)
        }

        Rectangle {
            y: 3
            width: parent.width * gauge.needed / gauge.fullScale
            height: 8
            color: Theme.friction
        }

        Rectangle {
            x: available.width - 1
            y: -2
            width: 3
            height: 18
            color: Theme.support
        }
    }

    Row {
        spacing: 10

        Caption {
            text: qsTr("needs %1").arg(gauge.newtons(gauge.needed))
            color: Theme.friction
            font { pixelSize: Theme.text - 1; bold: gauge.exceeded }
        }

        Caption {
            text: qsTr("has %1").arg(gauge.newtons(gauge.available))
            color: Theme.support
            font.pixelSize: Theme.text - 1
        }
    }
}
