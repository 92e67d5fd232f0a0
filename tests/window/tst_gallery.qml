import QtQuick
import ConstraintLab

WindowCase {
    function titles() {
        return all("preset:").map(card => card.text);
    }

    function test_aSearchLooksThroughAllWords() {
        click("galleryButton");
        verify(item("preset:0:1"));
        typeInto("searchField", "POINCARE attractor");
        compare(titles(), ["Driven pendulum"]);
        verify(!item("chapter:0").enabled);
        typeInto("searchField", "zzz");
        verify(item("nothingFound"));
        enter("searchField", "research rattleback");
        compare(item("modelMenu").text, "Wonders");
        compare(lab.gallery.presetIndex, 0);
        click("researchButton");
        verify(lab.exercise.research.includes("Kane"));
    }

    function test_enterOpensTheCardThatHasTheFocus() {
        click("galleryButton");
        const card = item("preset:1:1");
        card.forceActiveFocus();
        press(Qt.Key_Return);
        compare([lab.gallery.shelfIndex, lab.gallery.presetIndex], [1, 1]);
    }

    function test_arrowsMoveAmongTheCards() {
        click("galleryButton");
        const cards = all("preset:");
        const place = () => window.activeFocusItem.mapToItem(cards[0], 0, 0);
        press(Qt.Key_Down);
        press(Qt.Key_Up);
        verify(item("searchField").activeFocus);
        press(Qt.Key_Down);
        press(Qt.Key_Left);
        compare(window.activeFocusItem, cards[0]);
        press(Qt.Key_Right);
        compare(window.activeFocusItem, cards[1]);
        const column = place().x;
        press(Qt.Key_Down);
        compare(place().x, column);
        verify(place().y > cards[0].height && place().y < 2 * cards[0].height);
        press(Qt.Key_Up);
        compare(window.activeFocusItem, cards[1]);
        press(Qt.Key_PageDown);
        press(Qt.Key_PageDown);
        verify(place().y > item("galleryCards").height && window.activeFocusItem.inSight && !cards[0].inSight);
        compare([lab.gallery.shelfIndex, lab.gallery.presetIndex], [0, 0]);

        typeInto("searchField", "rattleback");
        press(Qt.Key_Down);
        press(Qt.Key_Return);
        compare(item("modelMenu").text, "Wonders");
    }

    function test_onlyTheCardsInSightHoldTheirPictures() {
        click("galleryButton");
        const pictures = all("preset:").map(card => findChild(card, "thumbnail"));
        const held = () => pictures.filter(picture => picture.status !== Image.Null).length;
        tryCompare(pictures[0], "status", Image.Ready);
        tryVerify(() => held() < pictures.length / 2);
        click("chapter:9");
        tryCompare(pictures[pictures.length - 1], "status", Image.Ready);
        compare(pictures[0].status, Image.Null);
        click("cancelButton");
        compare(held(), 0);
    }

    function test_aChapterOpensAsALesson() {
        click("galleryButton");
        click("chapter:4");
        click("lesson:4");
        compare(lab.lesson.steps.length, 5);
        compare(lab.document.title, "Kepler's orbit");
        press(Qt.Key_PageDown);
        compare(lab.document.title, "A double star");
    }

    name: "Gallery"
}
