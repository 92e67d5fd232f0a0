import QtQuick
import QtQuick.Layouts
import ConstraintLab

Rectangle {
    id: bar

    required property Playback playback
    readonly property list<real> speeds: [0.05, 0.1, 0.25, 0.5, 1, 2, 4]

    implicitHeight: 56
    color: Theme.panel

    RowLayout {
        anchors { fill: parent; leftMargin: 12; rightMargin: 10 }
        spacing: 4

        FlatButton {
            objectName: "restartButton"
            iconName: "restart"
            hint: qsTr("Restart (Home)")
            onClicked: bar.playback.seek(0)
        }

        FlatButton {
            objectName: "backButton"
            iconName: "step-back"
            hint: qsTr("Step back (Left)")
            autoRepeat: true
            onClicked: bar.playback.step(-1)
        }

        FlatButton {
            objectName: "playButton"
            implicitWidth: 46
            implicitHeight: 36
            primary: true
            iconName: bar.playback.playing ? "pause" : "play"
            hint: bar.playback.playing ? qsTr("Pause (Space)") : qsTr("Play (Space)")
            onClicked: bar.playback.playing = !bar.playback.playing
        }

        FlatButton {
            objectName: "forwardButton"
            iconName: "step-forward"
            hint: qsTr("Step forward (Right)")
            autoRepeat: true
            onClicked: bar.playback.step(1)
        }

        Dropdown {
            objectName: "speedMenu"
            Layout.leftMargin: 6
            implicitWidth: 80
            outlined: true
            opensUpward: true
            text: bar.playback.speed + "×"
            entries: Array.from(bar.speeds).map(speed => speed + "×")
            current: Array.from(bar.speeds).indexOf(bar.playback.speed)
            Accessible.description: qsTr("Speed")
            onChosen: index => bar.playback.speed = bar.speeds[index]
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: 12

            EventStrip {
                anchors { left: parent.left; right: parent.right; top: parent.verticalCenter; bottom: parent.bottom; topMargin: 5 }
                playback: bar.playback
                color: Theme.muted
                fontSize: Theme.smallText
                inset: 8
            }

            TrackSlider {
                objectName: "timeline"
                anchors { left: parent.left; right: parent.right; verticalCenter: parent.verticalCenter }
                height: 36
                to: Math.max(bar.playback.end, 1e-9)
                value: bar.playback.time
                Accessible.name: qsTr("Time")
                onMoved: bar.playback.seek(value)
                onPressedChanged: bar.playback.scrubbing = pressed
            }
        }

        Caption {
            objectName: "clock"
            Layout.preferredWidth: 104
            Layout.leftMargin: 10
            text: qsTr("t = %1 s").arg(bar.playback.time.toFixed(2))
            font.pixelSize: Theme.text + 2
        }

        FlatButton {
            objectName: "loopButton"
            iconName: "loop"
            text: qsTr("Loop")
            highlighted: bar.playback.looping
            Accessible.checked: highlighted
            onClicked: bar.playback.looping = !bar.playback.looping
        }
    }

    Rule {
        width: parent.width
    }
}
