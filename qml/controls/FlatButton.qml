import QtQuick
import QtQuick.Templates as T
import ConstraintLab

T.Button {
    id: button

    property string iconName
    property string hint
    property bool primary: false
    property bool outlined: false
    property bool opensMenu: false
    property bool busy: false // then it needs no hint
    property int inset: 10
    property color color: primary ? Theme.background : highlighted ? Theme.accent : Theme.ink

    implicitWidth: Math.max(implicitHeight, row.implicitWidth + leftPadding + rightPadding)
    implicitHeight: Theme.controlHeight
    leftPadding: text ? inset : 0
    rightPadding: opensMenu ? 4 : leftPadding
    font { family: Theme.family; pixelSize: Theme.text }
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    opacity: enabled ? 1 : 0.4
    Accessible.name: text || hint
    Accessible.onPressAction: clicked()
    Accessible.onToggleAction: clicked()

    contentItem: Item {
        Row {
            id: row

            anchors.centerIn: parent
            spacing: 5

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.px(20)
                height: width
                visible: button.iconName !== ""
                name: button.iconName
                color: button.color
            }

            Caption {
                anchors.verticalCenter: parent.verticalCenter
                visible: button.text !== ""
                text: button.text
                color: button.color
                font: button.font
                Accessible.ignored: true
            }

            Icon {
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.px(20)
                height: width
                visible: button.opensMenu
                name: "expand"
                color: Theme.muted
            }
        }
    }

    background: Rectangle {
        radius: Theme.radius
        color: {
            if (button.primary)
                return button.hovered ? Qt.lighter(Theme.accent, 1.12) : Theme.accent;
            const resting = button.highlighted ? Qt.alpha(Theme.accent, 0.13) : button.outlined ? Theme.background : Qt.alpha(Theme.background, 0);
            return button.hovered || button.down ? Qt.tint(resting, Theme.hover) : resting;
        }
        border { color: Theme.line; width: button.outlined ? 1 : 0 }

        FocusRing {
            visible: button.visualFocus
        }
    }

    Hint {
        visible: button.hovered && !button.down && !button.busy && button.hint !== ""
        text: button.hint
    }
}
