import QtQuick
import ConstraintLab
import Testing

WindowCase {
    name: "Scale"

    function openTiny() {
        lab.library.open(Paths.pathOf(Qt.resolvedUrl("../data/models/any-size-pendulum.toml")));
        tryVerify(() => lab.document.title === "A pendulum of any size", 30000);
        settle();
        pauseAt(0);
    }

    function test_theClockIsOnTheRunsOwnScale() {
        openTiny();
        compare(item("speedMenu").text, "20 µs per second");
        pick("speedMenu", 2);
        compare(item("speedMenu").text, "5 µs per second");
        compare(item("clock").unit, "µs");
        for (const typed of ["30", "0.03 ms", "3e-5"]) {
            pauseAt(0);
            enter("clock", typed);
            verify(lab.playback.time === 3e-5, typed);
        }
        click("forwardButton");
        verify(lab.playback.time === 3.1e-5);
        compare(item("clock").text, "31");
        const timeline = item("timeline");
        mouseClick(timeline, timeline.width / 2, timeline.height / 2);
        fuzzyCompare(lab.playback.time / lab.playback.end, 0.5, 0.01);
    }

    function test_labelsAndFieldsHaveFittingUnits() {
        openTiny();
        compare(item("tag:mg/value").text, "2.00×10⁻¹⁹ N");
        compare(item("graph:0/title").text, "Force of rod (×10⁻¹⁹ N)");
        compare(item("graph:0/readout:0").text, "1.00");
        compare(item("graph:1/readout:0").text, "0");
        verify(all("sceneText").some(label => /^\d00 pm$/.test(label.tag.text)));
        compare(item("parameter:l/field").unit, "nm");
        for (const typed of ["1.5", "1500 pm", "1.5e-9"]) {
            enter("parameter:l/field", "1");
            enter("parameter:l/field", typed);
            compare(item("parameter:l/field").text, "1.5");
        }
        const slider = item("parameter:m/slider");
        mouseClick(slider, 0.75 * slider.width, slider.height / 2);
        settle();
        fuzzyCompare(numberIn("parameter:m/field"), 3, 0.15);
        fuzzyCompare(numberIn("tag:mg/value"), numberIn("parameter:m/field"), 0.006);
    }

    function test_dialogsTakeTheRunsUnit() {
        openTiny();
        command("exportMenu", "Data");
        compare(item("rateField").text, "1");
        press(Qt.Key_Escape);
        press(Qt.Key_S);
        compare(item("range:0/to").unit, "nm");
        enter("range:0/to", "3");
        compare(item("range:0/to").text, "3");
        enter("until", "0.1 ms");
        compare(item("until").text + " " + item("until").unit, "100 µs");
        fuzzyCompare(lab.playback.end, 1e-4, 1e-18);
    }

    function test_aSceneLooksTheSameAtAnySize() {
        pauseAt(0);
        for (const layer of ["forces", "velocity", "acceleration"])
            click("layer:" + layer); // their labels differ in width, and cover the bob
        click("moreButton");
        enter("parameter:g/field", "10*length/1.5"); // so that the times stay
        enter("parameter:length/field", "1");
        const usual = Harness.bodyPixelsIn(item("sceneView"));
        verify(usual > 500);
        for (const size of ["1e-20", "1e-9", "1e11", "1e22"]) {
            enter("parameter:length/field", size);
            verify(lab.document.modified && all("error").length === 0);
            fuzzyCompare(Harness.bodyPixelsIn(item("sceneView")), usual, 0.02 * usual, size);
        }
    }
}
