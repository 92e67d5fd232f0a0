import QtQuick
import QtTest
import Testing
import "../window"

// Seeded clicks, drags, keys, resizes and switches of the model. Any warning fails.
// It takes 2,000 actions, and 10,000 with CONSTRAINT_LAB_THOROUGH=1. MONKEY_SEED and MONKEY_ACTIONS choose another series.
WindowCase {
    property int seed: Harness.setting("MONKEY_SEED", 1)
    // No slash and no Ctrl+O or Ctrl+Q: it must stay in its own folder, and stay open.
    readonly property var letters: [..."0123456789012345.-,e*(=\"[]? qapneglsmdx"]
    readonly property var keys: [Qt.Key_Escape, Qt.Key_Escape, Qt.Key_Return, Qt.Key_Tab, Qt.Key_Backtab, Qt.Key_Left, Qt.Key_Right, Qt.Key_Up,
                                 Qt.Key_Down, Qt.Key_Home, Qt.Key_PageDown, Qt.Key_PageUp, Qt.Key_F5, Qt.Key_Backspace]

    function below(count) {
        seed = (seed * 48271) % 2147483647;
        return Math.floor(seed / 2147483647 * count);
    }

    function anyOf(list) {
        return list[below(list.length)];
    }

    // Mostly on something that takes the mouse, and in a dialog or a menu if one is open.
    function somewhere() {
        const root = rootItem();
        const open = Array.from(Harness.targets(root)).filter(item => String(item).startsWith("QQuickPopupItem"));
        const found = Array.from(Harness.targets(open.length > 0 && below(10) > 0 ? open[open.length - 1] : root));
        const target = found.length > 0 && below(10) > 0 ? anyOf(found) : root;
        const point = target.mapToItem(root, below(target.width), below(target.height));
        return Qt.point(Math.max(0, Math.min(point.x, root.width - 1)), Math.max(0, Math.min(point.y, root.height - 1)));
    }

    // They lead out of its folder, and Qt's own file dialog warns when it changes to a folder with fewer entries.
    function shutFileDialogs() {
        findChild(window, "opener").close();
        findChild(window, "dataOpener").close();
        for (const button of all("browseButton"))
            button.enabled = false;
    }

    function act() {
        const root = rootItem();
        const kind = below(100);
        const at = somewhere();
        if (kind < 45) {
            mouseClick(root, at.x, at.y);
        } else if (kind < 60) {
            const button = anyOf([Qt.LeftButton, Qt.LeftButton, Qt.RightButton]);
            const modifiers = anyOf([Qt.NoModifier, Qt.NoModifier, Qt.ShiftModifier, Qt.ControlModifier]);
            const to = Qt.point(Math.max(0, Math.min(at.x + below(300) - 150, root.width - 1)), Math.max(0, Math.min(at.y + below(200) - 100, root.height - 1)));
            mousePress(root, at.x, at.y, button, modifiers);
            mouseMove(root, (at.x + to.x) / 2, (at.y + to.y) / 2, -1, button);
            mouseMove(root, to.x, to.y, -1, button);
            mouseRelease(root, to.x, to.y, button, modifiers);
        } else if (kind < 64) {
            mouseWheel(root, at.x, at.y, 0, 120 * (below(13) - 6));
        } else if (kind < 80) {
            keyClick(anyOf(letters));
        } else if (kind < 94) {
            keyClick(anyOf(keys));
        } else if (kind < 95) {
            lab.panels.more = true; // where the methods are
        } else if (kind < 97) {
            keyClick(anyOf([Qt.Key_Z, Qt.Key_Z, Qt.Key_Y, Qt.Key_S, Qt.Key_A]), Qt.ControlModifier);
        } else if (kind < 98) {
            window.width = 960 + below(480);
            window.height = 600 + below(300);
        } else {
            lab.gallery.chooseShelf(below(lab.gallery.shelfTitles.length));
            lab.gallery.choosePreset(below(6));
        }
    }

    function test_actions() {
        const count = Harness.setting("MONKEY_ACTIONS", Harness.setting("CONSTRAINT_LAB_THOROUGH", 0) ? 10000 : 2000);
        const seen = new Set();
        for (let action = 0; action < count; ++action) {
            act();
            shutFileDialogs();
            seen.add(lab.document.title);
            if (action % 4 === 0)
                wait(0);
        }
        verify(seen.size > count / 500, "the monkey got stuck");
        lab.gallery.chooseShelf(0);
        for (settle(); lab.document.asking; settle())
            lab.document.discard();
        compare(lab.problem, "");
    }

    name: "monkey"
}
