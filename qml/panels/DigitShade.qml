import QtQuick
import ConstraintLab

// Shades the timeline from where the first run has lost its digits. It lies over the whole length of the track.
Item {
    id: track

    required property DigitCounter digits
    required property Playback playback

    Rectangle {
        id: shade

        objectName: "digitShade"
        anchors { right: parent.right; verticalCenter: parent.verticalCenter }
        width: parent.width * Math.max(0, 1 - track.digits.lostAt / track.playback.end) || 0
        height: Theme.px(16)
        color: Qt.alpha(Theme.muted, 2 * track.digits.shadeStrength)

        Rectangle {
            width: 1
            height: parent.height
            color: Theme.muted
        }
    }

    Caption {
        objectName: "digitLabel"
        anchors.bottom: shade.top
        x: Math.min(shade.x, parent.width - width)
        text: track.digits.label
        color: Theme.muted
        font.pixelSize: Theme.smallText
    }
}
