import QtQuick
import QtQuick.Templates as T
import ConstraintLab

T.Slider {
    id: slider

    // The value that it stands for. Whatever moves it, a screen reader too, only asks for another.
    property real shown
    property bool following: true

    signal slid(real wanted)

    function follow() {
        following = true;
        value = shown;
        following = false;
    }

    implicitWidth: 160
    implicitHeight: Theme.px(22)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    opacity: enabled ? 1 : 0.35
    Component.onCompleted: follow()
    onShownChanged: follow()
    onFromChanged: follow()
    onToChanged: follow()
    onValueChanged: {
        if (!following && value !== Math.max(from, Math.min(shown, to))) {
            slid(value);
            follow();
        }
    }

    background: Rectangle {
        x: knob.width / 2
        y: (slider.height - height) / 2
        width: slider.width - knob.width
        height: Theme.px(4)
        radius: 2
        color: Theme.line

        // The filled part starts at zero, so that a negative value looks negative.
        Rectangle {
            readonly property real zero: Math.max(0, Math.min(1, -slider.from / (slider.to - slider.from)))

            x: Math.min(zero, slider.position) * parent.width
            width: Math.abs(slider.position - zero) * parent.width
            height: parent.height
            radius: 2
            color: Theme.accent
        }
    }

    handle: Rectangle {
        id: knob

        x: slider.position * (slider.width - width)
        y: (slider.height - height) / 2
        implicitWidth: Theme.px(16)
        implicitHeight: implicitWidth
        radius: width / 2
        color: slider.pressed || slider.hovered ? Theme.accent : Theme.background
        border { color: Theme.accent; width: 2.5 }

        FocusRing {
            anchors.margins: -4
            radius: width / 2
            visible: slider.visualFocus
        }
    }
}
