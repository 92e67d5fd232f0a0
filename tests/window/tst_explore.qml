import QtQuick
import Testing
import ConstraintLab

WindowCase {
    name: "Explore"

    function test_draggingSetsTheStartOnTheConstraint() {
        pauseAt(0.2);
        dragInScene(Qt.vector3d(Harness.shown(lab, "x"), 0, Harness.shown(lab, "z")), Qt.vector3d(-0.75, 0, -0.75 * Math.sqrt(3)), Qt.NoModifier);
        compare(item("parameter:theta0/field").text, "−30");
        compare(lab.playback.time, 0);
        const bob = Qt.vector3d(Harness.shown(lab, "x"), 0, Harness.shown(lab, "z"));
        dragInScene(bob, bob.plus(Qt.vector3d(0.3, 0, -0.2)), Qt.ControlModifier);
        verify(numberIn("parameter:theta_dot0/field") > 0.3);
        press(Qt.Key_Z, Qt.ControlModifier);
        press(Qt.Key_Z, Qt.ControlModifier);
        verify(!lab.document.modified, "each drag is one edit");
    }

    function test_pushingHarderFromNowOn() {
        pick("modelMenu", 3);
        pick("presetMenu", 1);
        pauseAt(1);
        command("compareMenu", "Let sliders act from now on");
        enter("parameter:force/field", "18");
        click("moreButton");
        verify(item("parameter:mass/error").text.includes("kinetic energy"));
        pauseAt(2);
        fuzzyCompare(Harness.shown(lab, "v"), 16, 1e-9);
        press(Qt.Key_BracketLeft);
        compare(lab.playback.time, 1);
        pauseAt(0.5);
        compare(item("parameter:force/field").text, "3");
    }

    function test_pausingAtEachEvent() {
        pick("presetMenu", 2);
        pauseAt(0.4);
        command("eventMenu", "Pause at each");
        click("playButton");
        tryVerify(() => !lab.playback.playing, 30000);
        fuzzyCompare(lab.playback.time, 0.477393378664796, 1e-9);
        press(Qt.Key_BracketRight);
        fuzzyCompare(lab.playback.time, 1.2519900479062793, 1e-9);
    }

    function test_graphs() {
        pauseAt(0);
        const picture = item("graph:0/picture");
        mouseMove(picture, 60, 40);
        mouseMove(picture, picture.plotArea.left + 0.0653 * picture.plotArea.width, 40);
        fuzzyCompare(numberIn("graph:0/readout:0"), 20, 0.3);
        command("graph:3/graphMenu", "Measure");
        tryVerify(() => item("graph:3/measures").text.includes("max 60 ·"), 60000);
        verify(item("graph:3/measures").text.includes("period 2.61155 s"));

        command("graph:1/graphMenu", "Remove");
        compare(all("graph:").length, 3);
        command("graph:0/graphMenu", "Add");
        click("channel:theta_dot");
        pick("acrossMenu", 1);
        click("actionButton");
        verify(!item("graph:3").panel.againstTime);
        command("graph:0/graphMenu", "Log");
        verify(item("graph:0").panel.logarithmic);
        command("graph:3/graphMenu", "Enlarge");
        compare(all("graph:").length, 1);
        click("resetButton");
        compare(all("graph:").map(card => card.panel.title), ["Tension (N)", "Reaction power (W)", "Energy (J)", "Angle (°)"]);
    }

    function test_keyboardReachesNamedControls() {
        pauseAt(0.3);
        verify(item("sceneView").Accessible.description.includes("T 11 N"));
        const reached = new Set();
        for (let i = 0; i < 45; ++i) {
            keyClick(Qt.Key_Tab);
            const focused = window.activeFocusItem;
            reached.add(focused.objectName);
            verify(focused.Accessible.name || focused.text, focused + " has no name");
        }
        for (const name of ["modelMenu", "slider", "field", "graphMenu", "playButton", "timeline", "clock"])
            verify(reached.has(name), name);
        item("playButton").forceActiveFocus();
        keyClick("?");
        settle();
        verify(all("key").length > 20);
    }
}
