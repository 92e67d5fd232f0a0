pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ConstraintLab

// The course that comes with the program, chapter by chapter.
ModalDialog {
    id: dialog

    required property Gallery gallery
    property var contents: []
    property var card: null
    property int firstShown: -1 // the chapter of what is open, while the cards find their places
    readonly property var words: gallery.searchable(search.text).split(/\s+/)
    readonly property var chapters: Array.from(list.children).filter(child => child instanceof GalleryChapter)
    readonly property int current: chapters.reduce((last, chapter, index) => chapter.visible && (last < 0 || chapter.y <= scroller.contentY + 0.3 * scroller.height) ? index : last, -1)

    function openFirst() {
        for (const chapter of search.text.trim() ? chapters : []) {
            for (const shelf of Array.from(chapter.modelData.shelves)) {
                const place = Array.from(shelf.cards).findIndex(chapter.matches);
                if (place >= 0) {
                    chapter.chosen(shelf.index, place);
                    return;
                }
            }
        }
    }

    function cardsIn(item: Item): var {
        return item instanceof GalleryCard ? [item] : Array.from(item.children).reduce((cards, child) => child.visible ? cards.concat(cardsIn(child)) : cards, []);
    }

    function focusNext(step: int) {
        const cards = cardsIn(list);
        cards[cards.indexOf(scroller.focused) + step]?.forceActiveFocus(Qt.TabFocusReason);
    }

    // To the card of another row that is nearest to the place `distance` below the focus. Above them all is the search.
    function focusBelow(distance: real) {
        const offset = card => card.mapToItem(scroller.focused, 0, 0);
        const miss = card => Math.abs(offset(card).y - distance) * list.width + Math.abs(offset(card).x);
        const nearest = cardsIn(list).filter(card => offset(card).y * distance > 0).sort((a, b) => miss(a) - miss(b))[0];
        if (nearest) {
            nearest.forceActiveFocus(Qt.TabFocusReason);
        } else if (distance < 0) {
            scroller.contentY = 0;
            search.forceActiveFocus();
        }
    }

    objectName: "galleryDialog"
    usualWidth: 1400
    height: parent.height - 32
    title: qsTr("Gallery")
    onAboutToShow: {
        if (contents.length === 0) {
            contents = Array.from(gallery.contents());
            firstShown = contents.findIndex(chapter => Array.from(chapter.shelves).some(shelf => shelf.index === gallery.shelfIndex));
        }
        search.selectAll();
        search.forceActiveFocus();
    }
    onClosed: firstShown = -1
    onWordsChanged: {
        firstShown = -1;
        scroller.contentY = 0;
    }

    extraButtons: Caption {
        objectName: "cardText"
        width: dialog.width - Theme.px(160)
        height: Theme.px(38)
        text: dialog.card ? dialog.card.question + (dialog.card.research ? "\n" + qsTr("Research: %1").arg(dialog.card.research) : "")
                          : qsTr("Point at an experiment for its question. Those marked Research go beyond a course, and name a paper to start from.")
        color: dialog.card ? Theme.ink : Theme.muted
        font.pixelSize: Theme.text - 1
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.px(10)
        wrapMode: Text.Wrap
    }

    RowLayout {
        Layout.preferredHeight: dialog.height
        spacing: 14

        Scroller {
            Layout.preferredWidth: Theme.px(200)
            Layout.fillHeight: true
            inset: 3
            spacing: 2

            Field {
                id: search

                objectName: "searchField"
                width: parent.width
                prompt: qsTr("Search")
                Accessible.name: prompt
                onAccepted: dialog.openFirst()
                Keys.onDownPressed: dialog.cardsIn(list).find(card => card.depth >= 0)?.forceActiveFocus(Qt.TabFocusReason)
            }

            Item { width: 1; height: 6 }

            Repeater {
                model: dialog.contents

                FlatButton {
                    required property int index
                    required property var modelData
                    readonly property GalleryChapter chapter: dialog.chapters[index] ?? null

                    objectName: "chapter:" + index
                    enabled: chapter?.count > 0
                    highlighted: index === dialog.current
                    text: modelData.title
                    onClicked: scroller.contentY = Math.max(0, Math.min(chapter.y, scroller.contentHeight - scroller.height))
                }
            }
        }

        Scroller {
            id: scroller

            objectName: "galleryCards"
            Layout.fillWidth: true
            Layout.fillHeight: true
            inset: 3
            layer.enabled: visible // whose vertex buffers are freed with it, while the window's only grow

            Remark { objectName: "nothingFound"; text: dialog.current < 0 ? qsTr("No experiment has all these words.") : "" }

            Column {
                id: list

                width: parent.width - 10
                // So that the last chapter can come to the top.
                bottomPadding: search.text ? 0 : 0.5 * scroller.height
                Keys.onLeftPressed: dialog.focusNext(-1)
                Keys.onRightPressed: dialog.focusNext(1)
                Keys.onUpPressed: dialog.focusBelow(-1)
                Keys.onDownPressed: dialog.focusBelow(1)
                Keys.onPressed: event => {
                    event.accepted = event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown;
                    if (event.accepted)
                        dialog.focusBelow((event.key === Qt.Key_PageUp ? -0.8 : 0.8) * scroller.height);
                }

                Repeater {
                    model: dialog.contents

                    GalleryChapter {
                        width: list.width
                        words: dialog.words
                        sightTop: scroller.contentY
                        sightHeight: scroller.height
                        onYChanged: {
                            if (index === dialog.firstShown)
                                scroller.contentY = y;
                        }
                        onPointedAt: card => dialog.card = card
                        onLessonChosen: {
                            dialog.close();
                            dialog.gallery.openLesson(index);
                        }
                        onChosen: (shelf, place) => {
                            dialog.close();
                            dialog.gallery.openPreset(shelf, place);
                        }
                    }
                }
            }
        }
    }
}
