import QtQuick
import ConstraintLab
import Testing

WindowCase {
    function swept() {
        tryVerify(() => !lab.sweep.running, 120000);
        settle();
    }

    function test_aMapIsMadeClickedAndExported() {
        pauseAt(1);
        click("sweepButton");
        swept();
        compare(item("sweepStatus").text, "101 runs. Click one to watch it");
        command("range:1/parameter", "Start angle");
        enter("range:0/count", "5");
        enter("range:1/count", "4");
        enter("range:1/from", "0");
        enter("range:1/to", "90");
        swept();

        const picture = item("sweepPicture");
        mouseClick(picture, 0.2 * picture.width, 0.15 * picture.height);
        settle();
        compare(lab.parameters.find("length").value, 0.2);
        fuzzyCompare(lab.parameters.find("theta0").value, 90, 1e-9);
        verify(lab.playback.playing && !lab.sweep.running);
        mouseMove(picture, 0.2 * picture.width + 1, 0.15 * picture.height);
        compare(item("sweepStatus").text, "Length 0.2 m, Start angle 90°: 30 N");
        compare(picture.runAt(picture.marker.x, picture.marker.y), 3);

        for (const name of ["map.csv", "map.svg"]) {
            click("exportSweep");
            enter("pathField", Harness.folder + "/" + name);
            tryVerify(() => Harness.readText(Harness.folder + "/" + name) !== "", 30000);
            settle();
        }
        compare(Harness.readText(Harness.folder + "/map.csv").split("\n").length, 22);
        verify(Harness.readText(Harness.folder + "/map.svg").includes("Start angle"));
    }

    function test_undoTakesASweepAway() {
        click("sweepButton");
        swept();
        verify(lab.sweep.status !== "");
        lab.document.undo();
        settle();
        verify(!lab.panels.sweep && !lab.sweep.running);
        compare(lab.sweep.status, "");
    }

    function test_theButtonIsLitOnlyWhileTheSweepIsInView() {
        click("sweepButton");
        swept();
        verify(item("sweepButton").highlighted);
        click("equationsButton");
        verify(!item("sweepButton").highlighted);
    }

    function test_anEmptyCellSaysWhyUnderThePointer() {
        const path = Harness.folder + "/short.toml";
        Harness.writeText(path, 'format = 1\nmodel = "pendulum"\nduration = 0.5\n[sweep]\nvary = ["length=1:2:3"]\nmeasure = "period:theta"');
        lab.library.open(path);
        settle();
        swept();
        mouseMove(item("sweepPicture"), 200, 200);
        mouseMove(item("sweepPicture"));
        tryVerify(() => /^Length .*: it does not repeat in so short a run$/.test(item("sweepStatus").text));
    }

    function test_aPointerAtRestReadsWhatComesUnderIt() {
        click("sweepButton");
        swept();
        const picture = item("sweepPicture");
        mouseMove(picture, picture.width / 2 - 1, picture.height / 2);
        mouseMove(picture);
        tryVerify(() => /^Length .* N$/.test(item("sweepStatus").text));
        lab.sweep.setMeasure(0, "theta");
        settle();
        swept();
        verify(item("sweepStatus").text.endsWith("°"), item("sweepStatus").text);
        lab.sweep.setRange(0, "count", "3");
        settle();
        swept();
        compare(item("sweepStatus").text, lab.sweep.describe(1));
    }

    function test_aReadingOfTwoLinesLeavesThePictureAlone() {
        openText("flips.toml", 'format = 1\nmodel = "double-pendulum"\n[sweep]\nvary = ["theta1_0=-3:3:2", "theta2_0=-3:3:2"]\nmeasure = "first:theta1 > 999"');
        swept();
        const picture = item("sweepPicture");
        const status = item("sweepStatus");
        const size = [picture.height, status.width];
        mouseMove(picture, picture.width / 2 - 1, picture.height / 2);
        mouseMove(picture);
        for (const count of ["30", "20", "4"]) { // while it runs, the status is narrower
            lab.sweep.setRange(0, "count", count);
            settle();
            swept();
            verify(status.text.includes("it does not") && !status.truncated, status.text);
            compare([picture.height, status.width], size);
        }
    }

    function test_aLongSweepIsCancelledAndABadOneExplained() {
        press(Qt.Key_S);
        enter("measureSubject", "tensoin");
        verify(item("sweepStatus").text.includes("did you mean 'tension'"));
        enter("range:0/count", "200000");
        verify(lab.sweep.running);
        click("cancelSweep");
        swept();
        verify(lab.sweep.progress < 1);
        verify(lab.sweep.describe(199999).endsWith(": not computed yet"));
        compare(item("cancelSweep").text, "Start again");
        press(Qt.Key_S);
        verify(item("graph:0"));
    }

    function test_aHeavyRunFillsInAndCanBeStopped() {
        const path = Harness.folder + "/long.toml";
        Harness.writeText(path, 'format = 1\nmodel = "double-pendulum"\nduration = 1e8');
        lab.library.open(path);
        tryVerify(() => lab.progress >= 0 && lab.playback.end === 1e8 && all("stopButton").length === 1, 60000);
        click("stopButton");
        verify(!lab.busy);
        verify(item("notice").text.startsWith("Stopped"));
    }

    name: "sweep"
}
