import QtQuick
import ConstraintLab
import Testing

WindowCase {
    property string previewed

    name: "Export"

    function exportTo(entry, name, prepare) {
        pauseAt(0.3);
        pick("exportMenu", entry);
        if (prepare)
            prepare();
        typeInto("pathField", Harness.folder + "/" + name);
        mouseClick(item("actionButton"));
        tryVerify(() => all("actionButton").length === 0 || item("actionButton").enabled, 120000);
        return Harness.folder + "/" + name;
    }

    function test_graph() {
        const svg = Harness.readText(exportTo(0, "energy.svg", () => click("graphChoice:0")));
        verify(svg.includes(">Energy (J)<") && svg.includes(">Angle (°)<") && !svg.includes("Tension") && svg.includes("<polyline"));
        verify(Harness.readText(exportTo(0, "energy.pdf")).startsWith("%PDF"));
        compare(Harness.imageSize(exportTo(0, "energy", () => click("formatChoice/option:0")) + ".png"), Qt.size(1920, 1080));
    }

    function test_sceneAndWindow() {
        for (const entry of [1, 2]) {
            const path = exportTo(entry, "picture" + entry + ".png", () => typeInto("sizeField", "1000x600"));
            compare(Harness.imageSize(path), Qt.size(1000, 600));
            verify(Harness.bodyPixelsInFile(path) > 200);
        }
        verify(Harness.bodyPixelsIn(item("sceneView")) > 200, "the window still draws");
    }

    function test_dataIsWhatTheWindowShows() {
        const rows = Harness.readText(exportTo(3, "data.csv")).trim().split("\n").map(row => row.split(","));
        compare(rows.length, 1002);
        compare(rows[31][0], "0.3");
        compare(Number(rows[31][rows[0].indexOf("tension [N]")]), Harness.shown(lab, "tension"));
    }

    function waitForPreview() {
        tryVerify(() => !item("preview").stale, 120000);
    }

    function test_thePreviewShowsWhatWillBeWritten() {
        const path = exportTo(3, "chosen.csv", () => {
            click("channelChoice/option:1");
            click("column:theta");
            click("recordSwitch");
            typeInto("rateField", "1");
            waitForPreview();
            previewed = item("previewRows").text;
            compare(item("previewSummary").text, "11 rows");
        });
        compare(Harness.readText(path), previewed);
        verify(previewed.includes("# length [m],1.5\n") && previewed.includes("\nt [s],tension [N],") && !previewed.includes("theta ["));

        pick("exportMenu", 1);
        typeInto("sizeField", "12 cm");
        waitForPreview();
        verify(item("previewProblem").text.includes("12x9cm"));
        typeInto("sizeField", "12x6cm");
        click("formatChoice/option:1");
        waitForPreview();
        const size = Harness.sizeOf(findChild(window, "previewer").picture);
        fuzzyCompare(size.width / size.height, 2, 0.01);
        enter("pathField", Harness.folder + "/scene.svg");
        tryVerify(() => all("pathField").length === 0, 60000);
        verify(Harness.readText(Harness.folder + "/scene.svg").includes('width="120mm" height="60mm"'));
    }

    function test_clipboard() {
        keyClick(Qt.Key_C, Qt.ControlModifier);
        tryVerify(() => item("toast").visible, 30000);
        compare(Harness.clipboardSize(), Qt.size(1920, 1080));
    }

    function test_aCancelledFilmLeavesNothing() {
        pick("exportMenu", 4);
        typeInto("pathField", Harness.folder + "/cancelled.mp4");
        mouseClick(item("actionButton"));
        tryVerify(() => findChild(window, "exporter").progress > 0, 120000);
        click("cancelButton");
        verify(!Paths.exists(Harness.folder + "/cancelled.mp4"));
    }

    function test_browseOpensAFileDialog() {
        pick("exportMenu", 1);
        click("browseButton");
        const dialog = findChild(item("browseButton").parent, "fileDialog");
        tryVerify(() => dialog.visible);
        dialog.reject();
        settle();
    }

    function test_anUnwritablePathKeepsTheDialogOpen() {
        exportTo(0, "nowhere/graph.png");
        verify(item("dialogError").text.includes("does not exist"));
        click("cancelButton");
        compare(all("pathField").length, 0);
    }

    function test_anExistingFileIsNotReplacedUnawares() {
        const path = exportTo(3, "twice.csv");
        pick("exportMenu", 3);
        typeInto("pathField", path);
        compare(item("actionButton").text, "Replace");
    }
}
