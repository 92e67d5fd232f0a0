pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import ConstraintLab

// A button that opens a list. The entry at `current` has a tick.
FlatButton {
    id: dropdown

    property list<string> entries
    property int current: -1
    property bool opensUpward: false
    readonly property alias menu: menu

    signal chosen(int index)

    opensMenu: true
    busy: menu.visible
    onClicked: menu.visible || entries.length === 0 ? menu.close() : menu.open()

    T.Menu {
        id: menu

        property int picked: -1

        y: dropdown.opensUpward ? -height - 4 : dropdown.height + 4
        implicitWidth: Math.max(dropdown.width, widest.implicitWidth + 56)
        implicitHeight: count * Theme.controlHeight + topPadding + bottomPadding
        margins: 8
        padding: 4
        closePolicy: T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutsideParent
        onAboutToShow: picked = -1
        onOpened: currentIndex = dropdown.current
        onCurrentIndexChanged: list.positionViewAtIndex(currentIndex, ListView.Contain)
        // Not before, because the choice may replace the entries.
        onClosed: {
            if (picked >= 0 && picked < dropdown.entries.length)
                dropdown.chosen(picked);
        }

        contentItem: ListView {
            id: list

            model: menu.contentModel
            highlightFollowsCurrentItem: false
            interactive: contentHeight > height + 1
            clip: interactive
        }

        background: Rectangle {
            radius: Theme.radius + 2
            color: Theme.background
            border.color: Qt.tint(Theme.line, Qt.alpha(Theme.ink, 0.15))

            Caption {
                id: widest

                visible: false
                text: Array.from(dropdown.entries).join("\n")
            }
        }

        // A Repeater would also stack its items, which the menu may have moved away.
        Instantiator {
            model: dropdown.entries
            onObjectAdded: (index, object) => menu.insertItem(index, object as Item)
            onObjectRemoved: (index, object) => menu.removeItem(object as Item)

            T.MenuItem {
                id: entry

                required property int index
                required property string modelData

                implicitHeight: Theme.controlHeight
                leftPadding: dropdown.current >= 0 ? 32 : 12
                text: modelData
                hoverEnabled: true
                Accessible.name: text
                Accessible.onPressAction: triggered()
                onTriggered: menu.picked = index

                contentItem: Caption {
                    text: entry.text
                    Accessible.ignored: true
                }

                background: Rectangle {
                    radius: Theme.radius
                    color: entry.highlighted ? Qt.alpha(Theme.accent, 0.13) : "transparent"

                    Icon {
                        x: 8
                        anchors.verticalCenter: parent.verticalCenter
                        width: 16
                        height: 16
                        visible: entry.index === dropdown.current
                        name: "check"
                        color: Theme.accent
                    }
                }
            }
        }
    }
}
