import QtQuick
import Testing
import ConstraintLab

WindowCase {
    name: "Bodies"

    function openLadder() {
        openText("ladder.toml", Array.from(lab.modelEditor.templates())[4].text);
        pauseAt(0);
    }

    function clickInScene(place) {
        const viewport = item("viewport:main");
        const point = viewport.pane.project(place);
        mouseClick(viewport, point.x, point.y);
        settle();
    }

    function type(text) {
        for (const character of text)
            keyClick(character);
        wait(0);
    }

    function compiled() {
        tryVerify(() => !lab.modelEditor.pending, 30000);
        settle();
        compare(lab.modelEditor.error, "");
    }

    function test_theOpenedEditorHasTheKeyboard() {
        openLadder();
        for (let round = 0; round < 2; ++round) {
            lab.panels.editor = false;
            settle();
            keyClick(Qt.Key_M);
            tryVerify(() => all("modelText").length === 1 && item("modelText").activeFocus);
        }
    }

    function test_aClickOpensAndClosesTheFreeBodyDiagram() {
        openLadder();
        const nearTheTop = Qt.vector3d(0.2, 0, 0.8 * Math.sqrt(3));
        clickInScene(nearTheTop);
        verify(Harness.bodyPixelsIn(item("viewport:free-body:ladder")) > 100);
        clickInScene(nearTheTop);
        compare(all("viewport:free-body:ladder").length, 0);
    }

    function test_aDraggedLadderStaysAgainstItsWall() {
        openLadder();
        dragInScene(Qt.vector3d(0.5, 0, Math.sqrt(0.75)), Qt.vector3d(0.25, 0, 0.9), Qt.NoModifier);
        verify(Harness.shown(lab, "ladder.x") < 0.3);
        fuzzyCompare(Math.hypot(Harness.shown(lab, "ladder.x"), Harness.shown(lab, "ladder.z")), 1, 1e-9);
        press(Qt.Key_Z, Qt.ControlModifier);
        fuzzyCompare(Harness.shown(lab, "ladder.x"), 0.5, 1e-12);
    }

    function test_theEditorCompletesAddsAndMarks() {
        openLadder();
        click("editorButton");
        const text = item("modelText");
        text.forceActiveFocus();
        text.cursorPosition = text.text.indexOf("wall = ");
        compare(item("editorPanel").marked, "wall");

        text.cursorPosition = text.text.lastIndexOf(" }");
        type(", re");
        verify(item("completions").visible);
        keyClick(Qt.Key_Tab);
        type("0.5");
        verify(text.text.includes('"wall"], restitution = 0.5 }'));
        compiled();

        pick("snippetMenu", Array.from(TypingAid.snippetTitles()).indexOf("Spring"));
        compiled();
        verify(text.text.includes('between = ["ladder", '));
        fuzzyCompare(Harness.shown(lab, "spring.force"), 0, 1e-12);
    }
}
