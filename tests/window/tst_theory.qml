import QtQuick
import Testing

WindowCase {
    name: "Theory"

    function openPage(page) {
        press(Qt.Key_E);
        click("theoryPages/option:" + page);
    }

    function openCart() {
        openText("cart.toml", Harness.readText("theory/cart.toml"));
        pauseAt(0.5);
    }

    function test_aLineIsCopied() {
        openCart();
        openPage(0);
        const menu = item("copyMenu").menu;
        for (const [entry, text] of [[1, "potential_energy = -m*g*l*cos(theta)"], [0, "U = -m g l \\cos \\theta"]]) {
            mouseClick(all("equation", item("section:4"))[1]);
            tryVerify(() => menu.opened);
            settle();
            mouseClick(menu.itemAt(entry));
            tryVerify(() => Harness.clipboardText() === text);
        }
    }

    function test_aConservedQuantityBecomesAGraph() {
        openCart();
        openPage(1);
        compare(item("conserved:1/title").text, "Momentum of X");
        click("conserved:1/graphButton");
        compare(all("graph:").length, 1);
        compare(parseFloat(all("readout:0", all("graph:")[0])[0].text), 0.9);
    }

    function test_aClickStartsAtAnEquilibriumOrInAMode() {
        openPage(2);
        click("equilibrium:1/place");
        pauseAt(0);
        fuzzyCompare(Math.abs(Harness.shown(lab, "theta")), Math.PI, 1e-9);
        verify(item("verdict").text.length > 0);
        click("equilibrium:0/mode:0");
        pauseAt(0);
        verify(Harness.shown(lab, "theta") > 0.01 && Harness.shown(lab, "theta") < 0.5);
        click("startMark");
        pauseAt(0);
        fuzzyCompare(Harness.shown(lab, "theta"), Math.PI / 3, 1e-9);
        verify(!lab.document.modified);
    }

    function test_aClickInThePortraitStartsARun() {
        openPage(2);
        click("portraitButton");
        const picture = all("picture", all("graph:")[0])[0];
        const area = picture.plotArea;
        mouseClick(picture, area.x + 0.75 * area.width, area.y + 0.5 * area.height);
        settle();
        pauseAt(0);
        fuzzyCompare(Harness.shown(lab, "theta"), Math.PI / 2, 0.05);
        fuzzyCompare(Harness.shown(lab, "theta_dot"), 0, 0.1);
        enter("parameter:theta0/field", "30");
        compare(all("startMark").length, 0);
    }

    function test_theLinearModelRunsBesideItsGraphs() {
        openPage(2);
        click("linearSwitch");
        compare(Array.from(lab.stage.runTitles), ["True motion", "Linear model"]);
        click("portraitButton");
        click("potentialButton");
        compare(all("title", all("graph:")[0])[0].text, "Potential (J)");
        click("modesButton");
        compare(all("title", all("graph:")[0])[0].text, "Energy in each mode (J)");
    }

    function test_aFrameGetsItsOwnView() {
        openText("carousel.toml", Harness.readText("bodies/pendulum-from-a-carousel.toml"));
        command("observerMenu", "Seen from carousel");
        pauseAt(1);
        compare(all("viewport:").length, 2);
        verify(item("tag:Coriolis"));
        click("layer:room_view");
        compare(all("viewport:").length, 1);
    }

    function test_aSweepFindsThePitchfork() {
        openText("hoop.toml", Harness.readText("theory/hoop.toml") + '[sweep]\nvary = ["Omega=0:5:6"]\nmeasure = "max:theta"');
        command("measureKind", "Equilibria");
        tryVerify(() => !lab.sweep.running, 120000);
        verify(/: −66.896°; 0°; 66.896°; 180°$/.test(lab.sweep.describe(5)), lab.sweep.describe(5));
    }
}
