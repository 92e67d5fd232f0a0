pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ConstraintLab

// A chapter of the gallery, with its lesson and those of its experiments that hold all the words of a search.
Column {
    id: chapter

    required property int index
    required property var modelData
    required property var words
    // The stretch of the list that is in sight.
    required property real sightTop
    required property real sightHeight
    readonly property int columns: Math.max(1, Math.round(width / Theme.px(190)))
    readonly property int count: Array.from(modelData.shelves).reduce((sum, shelf) => sum + countOn(shelf), 0)

    signal lessonChosen
    signal chosen(int shelf, int place)
    signal pointedAt(var card)

    function matches(card: var): bool {
        return words.every(word => card.words.includes(word));
    }

    function countOn(shelf: var): int {
        return Array.from(shelf.cards).filter(matches).length;
    }

    visible: count > 0
    spacing: 8
    bottomPadding: 14

    RowLayout {
        width: parent.width
        spacing: 12

        Caption { text: chapter.modelData.title; font { pixelSize: Theme.largeText; bold: true } Accessible.role: Accessible.Heading }
        Caption { Layout.fillWidth: true; text: chapter.modelData.about; color: Theme.muted; elide: Text.ElideRight }
        FlatButton {
            objectName: "lesson:" + chapter.index
            outlined: true
            iconName: "present"
            text: qsTr("Lesson")
            color: Theme.accent
            Accessible.description: chapter.modelData.title
            onClicked: chapter.lessonChosen()
        }
    }

    Repeater {
        model: chapter.modelData.shelves

        Flow {
            id: shelf

            required property var modelData

            width: chapter.width
            visible: chapter.countOn(modelData) > 0
            spacing: 8

            Caption { width: shelf.width; visible: text !== ""; text: shelf.modelData.title; font.bold: true }

            Repeater {
                model: shelf.modelData.cards

                GalleryCard {
                    required property int index
                    readonly property real depth: chapter.y + shelf.y + y - chapter.sightTop

                    inSight: visible && depth > -height && depth < chapter.sightHeight
                    objectName: "preset:" + shelf.modelData.index + ":" + index
                    width: Math.floor((shelf.width + shelf.spacing) / chapter.columns - shelf.spacing)
                    visible: chapter.matches(modelData)
                    onClicked: chapter.chosen(shelf.modelData.index, index)
                    onHoveredChanged: chapter.pointedAt(hovered ? modelData : null)
                    onActiveFocusChanged: chapter.pointedAt(activeFocus ? modelData : null)
                }
            }
        }
    }
}
