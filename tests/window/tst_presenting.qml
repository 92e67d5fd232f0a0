import QtQuick
import ConstraintLab
import Testing

WindowCase {
    function titles() {
        return all("graph:").map(card => card.panel.title);
    }

    function test_theClickerGoesAskRunAnswerNext() {
        const state = () => [lab.gallery.presetIndex, lab.predicting, all("answer").some(shown => shown.objectName === "answer")];
        press(Qt.Key_F5);
        compare(state(), [0, true, false]);
        press(Qt.Key_PageDown);
        const end = lab.playback.end; // it moves ahead as the run goes on
        lab.playback.seek(end - 0.01);
        tryVerify(() => lab.playback.time >= end || lab.playback.time < 1, 30000);
        compare(state(), [0, false, false]);
        press(Qt.Key_PageDown);
        compare(state(), [0, false, true]);
        keyClick(Qt.Key_PageDown);
        press(Qt.Key_PageDown); // too quick to be meant for the next question
        compare(state(), [1, true, false]);
        press(Qt.Key_PageDown);
        press(Qt.Key_PageDown);
        for (const expected of [[1, false, false], [1, true, false], [0, true, false]]) {
            press(Qt.Key_PageUp);
            compare(state(), expected);
        }
    }

    function test_theLecturerChoosesAndOrdersTheGraphs() {
        command("graph:3/graphMenu", "Move up");
        command("graph:0/graphMenu", "Move down");
        compare(titles(), ["Reaction power (W)", "Tension (N)", "Angle (°)", "Energy (J)"]);
        command("graph:0/graphMenu", "Hide when");
        command("graph:1/graphMenu", "Hide when");
        command("graph:3/graphMenu", "Show when");
        press(Qt.Key_S, Qt.ControlModifier);
        enter("pathField", Harness.folder + "/ordered.toml");
        pick("modelMenu", 1);
        Harness.dropFile(item("sceneView"), Harness.folder + "/ordered.toml");
        settle();
        press(Qt.Key_F5);
        compare(titles(), ["Angle (°)", "Energy (J)"]);
    }

    function test_runsKeepTheNamesThatTheyAreGiven() {
        const names = () => Array.from(lab.stage.runTitles);
        click("parameter:link/option:1");
        press(Qt.Key_P);
        click("parameter:link/option:0");
        compare(names(), ["rod", "A: string"]);
        command("fileMenu", "Question");
        typeInto("runField:0", "Steel");
        enter("runField:1", "A: thread");
        enter("parameter:length/field", "2");
        compare(names(), ["Steel", "A: thread"]);
    }

    function test_theDurationIsOnTheTimeline() {
        pauseAt(0); // or a slow machine plays on past the new end
        enter("durationField", "2,5");
        compare(lab.playback.end, 2.5);
        enter("durationField", "-1");
        verify(item("toast").text.includes("greater than 0"));
        compare(item("durationField").text, "2.5");
    }

    function test_equationsStandBesideTheGraphsAndFit_data() {
        return [0, 1, 2, 3, 4].map(model => ({ tag: "model " + model, model: model }));
    }

    function test_equationsStandBesideTheGraphsAndFit(data) {
        pick("modelMenu", data.model);
        press(Qt.Key_E);
        press(Qt.Key_F5);
        compare(all("sheetList").length, 0, "they would give the answer away");
        press(Qt.Key_PageDown);
        pauseAt(0.2);
        const list = item("sheetList");
        tryVerify(() => list.contentHeight <= list.height, 30000);
        verify(item("equationsPanel").fontSize >= 14);
        const left = thing => thing.mapToItem(null, 0, 0).x;
        verify(left(item("sceneView")) + item("sceneView").width <= left(list) && left(list) + list.width <= left(all("graph:")[0]));
    }

    function test_aQuestionTakesMathematicsAndLines() {
        const oneLine = item("question").height;
        command("fileMenu", "Question");
        typeInto("titleField", "At $v_0$");
        typeInto("questionField", "Is $v_0^2$ <b>it</b>?");
        keyClick(Qt.Key_Return, Qt.ShiftModifier);
        keyClick("x");
        press(Qt.Key_Return);
        compare(item("question").reading, "Is v₀² <b>it</b>? x");
        verify(item("question").height > 1.8 * oneLine);
        compare(item("presetMenu").text, "At v₀");
    }

    function test_aClosedPanelGivesTheKeyboardBack_data() {
        return [{ tag: "closed", leave: () => click("editorPanel/closePanel") }, { tag: "presenting", leave: () => press(Qt.Key_F5) }];
    }

    function test_aClosedPanelGivesTheKeyboardBack(data) {
        click("editorButton");
        tryVerify(() => lab.modelEditor.editsShown, 30000);
        click("modelText");
        const text = lab.modelEditor.text;
        data.leave();
        pauseAt(0);
        press(Qt.Key_Space);
        press(Qt.Key_A);
        verify(lab.playback.playing && lab.panels.answer);
        compare(lab.modelEditor.text, text);
    }

    name: "Presenting"
}
