import QtQuick
import ConstraintLab

// A round length, as long as it looks at the middle of the scene.
Row {
    id: bar

    required property real pixelsPerMetre
    readonly property real metres: Figures.roundStep(28 / pixelsPerMetre)

    spacing: 6

    Item {
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(bar.metres * bar.pixelsPerMetre)
        height: 7

        Rule { y: 3; width: parent.width; color: Theme.muted }
        Rule { height: parent.height; color: Theme.muted }
        Rule { x: parent.width - 1; height: parent.height; color: Theme.muted }
    }

    Caption {
        objectName: "scaleBar"
        text: Numbers.quantity(bar.metres, "m", 1)
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }
}
