import QtQuick
import ConstraintLab
import Testing

// The window through Qt's accessibility tree, as a screen reader has it.
WindowCase {
    function texts() {
        return Array.from(Harness.accessibleTexts(window));
    }

    function verifyReads(start) {
        verify(texts().some(text => text.startsWith(start)), start + " is not among\n" + texts().join("\n"));
    }

    function use(thing, how, value) {
        verify(Harness.useAccessible(window, thing, how, value ?? null), thing + " is not among\n" + texts().join("\n"));
        settle();
    }

    function test_staticTextsAreRead() {
        pauseAt(0);
        verifyReads("Heading: The rod pulls hard.");
        verify(!texts().some(text => text.includes("None: the tension")));
        use("Button: Show the answer", "Press");
        verifyReads("StaticText: None: the tension");
        enter("parameter:length/field", "-1");
        verifyReads("AlertMessage: Not applied:");
        press(Qt.Key_E);
        verifyReads("Equation: x² + z² = l²");
        press(Qt.Key_S, Qt.ControlModifier);
        enter("pathField", Harness.folder + "/nowhere/file.toml");
        verifyReads("Dialog: Save the experiment");
        verifyReads("AlertMessage: Cannot write");
    }

    function test_everyControlHasAName() {
        const check = () => compare(texts().filter(text => /^(Button|CheckBox|RadioButton|Slider|EditableText|Chart|Graphic|Dialog): $/.test(text)), []);
        pauseAt(0);
        click("moreButton");
        check();
        for (const open of [() => press(Qt.Key_S), () => press(Qt.Key_M), () => press(Qt.Key_G), () => command("fileMenu", "Question"),
                            () => command("fileMenu", "Lesson"), () => command("exportMenu", "Graphs"), () => command("exportMenu", "Film")]) {
            open();
            check();
            press(Qt.Key_Escape);
        }
    }

    function test_controlsActOnTheExperiment() {
        pauseAt(0);
        use("Slider: Length", "number", 2);
        compare(lab.parameters.find("length").value, 2);
        use("Slider: Length", "Increase");
        verify(lab.parameters.find("length").value > 2);
        use("EditableText: Start angle", "text", "30");
        fuzzyCompare(lab.parameters.find("theta0").value, 30, 1e-9);
        use("Slider: Time", "number", 3);
        compare(lab.stage.time, 3);
        use("CheckBox: Trail", "Toggle");
        verify(!Array.from(lab.stage.shownLayers).includes("trail"));
        use("CheckBox: Trail", "Press");
        verify(Array.from(lab.stage.shownLayers).includes("trail"));
        use(texts().find(text => text.endsWith("Button: String")), "Press");
        use("Button: Compare", "Press");
        use("MenuItem: Pin this run", "Press");
        compare(lab.stage.runTitles.length, 2);
        compare(lab.parameters.find("link").value, 1);
    }

    function test_thePredictionIsNotReadOut() {
        press(Qt.Key_F5);
        compare(item("sceneView").Accessible.description, "");
    }

    name: "Accessible"
}
