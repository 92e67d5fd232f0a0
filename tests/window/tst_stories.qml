import QtQuick
import ConstraintLab
import Testing

WindowCase {
    name: "Stories"

    // Five demonstrations prepared in the evening, presented with a clicker, and put on the course page.
    function test_lecturer() {
        const titles = [];
        for (const model of [0, 1, 2, 3]) {
            pick("modelMenu", model);
            press(Qt.Key_L);
            titles.push(lab.document.title);
        }
        press(Qt.Key_G);
        click("preset:0:2");
        enter("parameter:length/field", "2");
        command("fileMenu", "Question");
        typeInto("questionField", "Where now?");
        click("slider:theta0");
        enter("titleField", "Longer");
        command("fileMenu", "Lesson");
        click("addStepButton");
        click("step:4/up");
        titles.splice(3, 0, "Longer");
        click("actionButton");
        enter("pathField", Harness.folder + "/monday");

        cleanup();
        init();
        Harness.dropFile(item("sceneView"), Harness.folder + "/monday.clab.toml");
        settle();
        press(Qt.Key_F5);
        compare(all("modelMenu").length, 0);
        verify(item("question").font.pixelSize >= 28);
        for (const title of titles) {
            compare(lab.document.title, title);
            verify(lab.predicting && !lab.playback.playing);
            compare(item("graph:0/readout:0").text, "");
            verify(all("graph:").length <= 3);
            if (title === "Longer") {
                compare(item("question").text, "Where now?");
                compare(all("parameter:").map(row => row.control.name), ["length", "theta_dot0", "link"]);
                compare(item("parameter:length/field").text, "2");
            }
            press(Qt.Key_PageDown);
            verify(lab.playback.playing && item("graph:0/readout:0").text !== "");
            if (lab.document.answer !== "")
                press(Qt.Key_PageDown);
            press(Qt.Key_PageDown);
        }
        for (let back = 0; back < 3; ++back)
            press(Qt.Key_PageUp);
        compare(item("lessonMark").text, "4 / 5");
        press(Qt.Key_Escape);

        command("exportMenu", "Film");
        typeInto("sizeField", "320x200");
        typeInto("rateField", "1");
        enter("pathField", Harness.folder + "/film.gif");
        tryVerify(() => all("pathField").length === 0, 120000);
        verify(Harness.readText(Harness.folder + "/film.gif").startsWith("GIF89a"));
    }

    // An experiment reopened, changed and compared, and a graph handed in.
    function test_student() {
        pauseAt(0);
        mouseDrag(item("viewport:main"), 60, 60, 90, 20);
        mouseWheel(item("graph:0/picture"), 100, 40, 0, 360);
        const camera = item("viewport:main").pane.position.toString();
        const rightEdge = item("graph:0/picture").timeAt(1e4);
        verify(rightEdge < 9);
        press(Qt.Key_S, Qt.ControlModifier);
        enter("pathField", Harness.folder + "/task.toml");

        cleanup();
        init();
        command("fileMenu", "Recent: task.toml");
        pauseAt(0);
        compare(item("viewport:main").pane.position.toString(), camera);
        compare(item("graph:0/picture").timeAt(1e4), rightEdge);

        command("compareMenu", "Pin");
        enter("parameter:theta0/field", "90");
        compare(Array.from(item("graph:0").panel.symbols), ["θ₀ = 90°", "A"]);
        compare([item("graph:0/readout:0").text, item("graph:0/readout:1").text], ["0.0", "5.0"]);
        press(Qt.Key_Z, Qt.ControlModifier);
        compare(item("parameter:theta0/field").text, "60");
        press(Qt.Key_Z, Qt.ControlModifier | Qt.ShiftModifier);

        command("graph:0/graphMenu", "Edit");
        enter("formulaField", "3*mass*g*cos(thta)");
        verify(item("dialogError").text.includes("did you mean 'theta'"));
        enter("formulaField", "3*mass*g*cos(theta)");
        enter("clock", "0,7");
        compare(item("graph:0/readout:2").text, item("graph:0/readout:0").text);

        command("graph:0/graphMenu", "Export");
        click("captionSwitch");
        enter("pathField", Harness.folder + "/handin.svg");
        tryVerify(() => all("pathField").length === 0, 60000);
        const svg = Harness.readText(Harness.folder + "/handin.svg").replace(/<[^>]*>|\n/g, "");
        verify(svg.includes("formula") && svg.includes("A: θ₀ = 60°") && svg.includes("θ₀ = 90°"));
    }
}
