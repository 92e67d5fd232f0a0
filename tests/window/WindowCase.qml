import QtQuick
import QtTest
import ConstraintLab
import Testing

// Opens the real window for each test, and drives it with mouse and keys.
TestCase {
    property var lab
    property var window

    function init() {
        failOnWarning(/.*/);
        Theme.dark = false;
        lab = Harness.newLab();
        lab.gallery.chooseShelf(0);
        caughtUp();
        window = mainWindow.createObject(null, { "lab": lab, "width": 1280, "height": 720 });
        window.requestActivate();
        tryVerify(() => window.active, 30000);
        settle();
    }

    function cleanup() {
        lab.playback.playing = false;
        // Qt 6.10 frees a replaced View3D in the next frame, and warns if the window goes before that.
        wait(1);
        Harness.waitForFrame(window);
        window.hide(); // stops the render thread, which in Qt 6.4 reads what the destructor has freed
        window.destroy();
        wait(20);
    }

    function settle() {
        wait(1);
        tryVerify(() => !lab.busy && !lab.digits.pending && !lab.sheet.pending, 60000);
        verify(Harness.waitForFrame(window));
    }

    // Quicker than settle(), as it waits for no frame.
    function caughtUp() {
        Harness.waitForResults(lab);
    }

    // It holds the dialogs too.
    function rootItem() {
        let root = window.contentItem;
        while (root.parent)
            root = root.parent;
        return root;
    }

    function all(name, root) {
        return Array.from(Harness.visibleItems(root ?? rootItem(), name));
    }

    // By a path of object names, such as "graph:0/readout:0".
    function item(path) {
        return path.split("/").reduce((root, name) => {
            const found = all(name, root).find(candidate => candidate.objectName === name);
            verify(found, "nothing visible is called " + name);
            return found;
        }, undefined);
    }

    // By the start of an entry's text.
    function command(path, text) {
        const index = Array.from(item(path).entries).findIndex(entry => entry.startsWith(text));
        verify(index >= 0, path + " has no " + text);
        pick(path, index);
    }

    function press(key, modifiers) {
        keyClick(key, modifiers ?? Qt.NoModifier);
        settle();
    }

    function click(path) {
        mouseClick(item(path));
        settle();
    }

    function pick(path, index) {
        const dropdown = item(path);
        mouseClick(dropdown);
        tryVerify(() => dropdown.menu.opened);
        settle();
        dropdown.menu.contentItem.forceLayout(); // the frame that was waited for may be an older one
        mouseClick(dropdown.menu.itemAt(index));
        settle();
    }

    function typeInto(path, text) {
        mouseClick(item(path));
        wait(1);
        keySequence(StandardKey.SelectAll);
        for (const character of text)
            keyClick(character);
    }

    function enter(path, text) {
        typeInto(path, text);
        keyClick(Qt.Key_Return);
        settle();
    }

    function openText(name, text) {
        const path = Harness.folder + "/" + name;
        Harness.writeText(path, text);
        Harness.dropFile(window.contentItem, path);
        settle();
        return path;
    }

    function dragInScene(from, to, modifiers) {
        const viewport = item("viewport:main");
        const start = viewport.pane.project(from);
        const end = viewport.pane.project(to);
        mousePress(viewport, start.x, start.y, Qt.LeftButton, modifiers);
        for (const share of [0.5, 1]) {
            mouseMove(viewport, start.x + share * (end.x - start.x), start.y + share * (end.y - start.y), -1, Qt.LeftButton);
            settle();
        }
        mouseRelease(viewport, end.x, end.y);
        settle();
    }

    function pauseAt(time) {
        lab.playback.playing = false;
        lab.playback.seek(time);
        settle();
    }

    function numberIn(path) {
        return parseFloat(item(path).text.replace("−", "-"));
    }

    when: windowShown

    Component {
        id: mainWindow

        Main {}
    }
}
