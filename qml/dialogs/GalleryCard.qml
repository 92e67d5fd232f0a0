import QtQuick
import QtQuick.Templates as T
import ConstraintLab

// One experiment in the gallery.
T.Button {
    id: card

    required property var modelData
    // Only then is it drawn: all cards with their pictures would take a third of the window's memory.
    required property bool inSight

    height: picture.height + Theme.px(46)
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    text: modelData.title
    Accessible.name: text
    Accessible.description: modelData.question + " " + modelData.research
    Accessible.onPressAction: clicked()
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        visible: card.inSight
        radius: Theme.radius
        color: Theme.background
        border { color: card.hovered || card.visualFocus ? Theme.accent : Theme.line; width: card.visualFocus ? 2 : 1 }

        Image {
            id: picture

            objectName: "thumbnail"
            x: 4
            y: 4
            width: card.width - 8
            height: Math.round(0.62 * width)
            source: visible ? card.modelData.thumbnail : ""
            sourceSize.width: width * Screen.devicePixelRatio
            asynchronous: true
            cache: false
        }

        Rectangle {
            anchors { right: picture.right; top: picture.top; margins: 2 }
            width: mark.width + 12
            height: mark.height + 4
            radius: height / 2
            visible: card.modelData.research !== ""
            color: Theme.ink

            Caption { id: mark; anchors.centerIn: parent; text: qsTr("Research"); color: Theme.background; font.pixelSize: Theme.smallText - 1; Accessible.ignored: true }
        }

        Caption {
            anchors { left: parent.left; right: parent.right; top: picture.bottom; bottom: parent.bottom; leftMargin: 8; rightMargin: 8 }
            text: card.text
            font.pixelSize: Theme.text - 1
            Accessible.ignored: true
            wrapMode: Text.Wrap
            elide: Text.ElideRight
        }
    }
}
