import QtQuick
import QtQuick.Layouts
import ConstraintLab

Rectangle {
    id: bar

    required property Lab lab
    // Buttons lose their words, the least telling first, as the room between the two ends runs out.
    readonly property real room: width - models.implicitWidth - presets.implicitWidth - (lab.modified ? mark.implicitWidth + 10 : 0) - reset.implicitWidth
                                 - compare.implicitWidth - exports.implicitWidth - Theme.px(270)
    readonly property var words: [qsTr("Equations"), qsTr("Sweep"), lab.isTyped ? qsTr("Edit") : qsTr("Your own"), qsTr("Present")]

    function word(index: int): string {
        const needed = words.slice(0, index + 1).reduce((sum, text) => sum + metrics.advanceWidth(text) + Theme.px(14), 0);
        return needed <= room ? words[index] : "";
    }

    signal requested(string command, var argument)

    function entry(text: string, command: string, argument: var): var {
        return { "text": text, "run": () => requested(command, argument) };
    }

    implicitHeight: Theme.px(50)
    color: Theme.panel

    FontMetrics {
        id: metrics

        font.pixelSize: Theme.text
    }

    Editor {
        id: editor

        lab: bar.lab
    }

    RowLayout {
        anchors { fill: parent; leftMargin: 6; rightMargin: 10 }
        spacing: 4

        CommandMenu {
            objectName: "fileMenu"
            iconName: "menu"
            opensMenu: false
            hint: qsTr("Gallery, files and lessons")
            commands: [
                bar.entry(qsTr("Gallery…"), "gallery", 0),
                bar.entry(qsTr("Open…"), "open", 0),
                bar.entry(bar.lab.isTyped ? qsTr("Edit the model") : qsTr("Type a model"), "editModel", 0),
                bar.entry(qsTr("Save"), "save", 0),
                bar.entry(qsTr("Save as…"), "saveAs", 0),
                bar.lab.isTyped && bar.entry(qsTr("Save the model file as…"), "saveModelAs", 0),
                bar.entry(qsTr("Question and sliders…"), "details", 0),
                bar.entry(qsTr("Add to the lesson"), "addStep", 0),
                bar.entry(qsTr("Lesson…"), "lesson", 0),
                bar.lab.canUndo && bar.entry(qsTr("Undo"), "undo", 0),
                bar.lab.canRedo && bar.entry(qsTr("Redo"), "redo", 0),
                bar.entry(qsTr("Keys and mouse…"), "keys", 0),
                bar.entry(qsTr("Language…"), "language", 0),
                ...Array.from(bar.lab.library.recentFiles).map(path => bar.entry(qsTr("Recent: %1").arg(path.split("/").pop()), "openFile", path))
            ]
        }

        Dropdown {
            id: models

            objectName: "modelMenu"
            inset: 4
            text: bar.lab.modelTitles[bar.lab.modelIndex]
            font { pixelSize: Theme.largeText; bold: true }
            entries: Array.from(bar.lab.modelTitles)
            current: bar.lab.modelIndex
            Accessible.description: qsTr("Model")
            onChosen: index => bar.lab.chooseModel(index)
        }

        Dropdown {
            id: presets

            readonly property int longest: bar.width >= Theme.px(1240) ? 36 : 22

            objectName: "presetMenu"
            text: bar.lab.title.length > longest ? bar.lab.title.substring(0, longest - 1) + "…" : bar.lab.title
            outlined: true
            entries: Array.from(bar.lab.presetTitles)
            current: bar.lab.presetIndex
            Accessible.description: qsTr("Preset")
            onChosen: index => bar.lab.choosePreset(index)
        }

        Caption {
            id: mark

            objectName: "modifiedMark"
            Layout.leftMargin: 6
            visible: bar.lab.modified
            text: qsTr("modified")
            color: Theme.muted
        }

        FlatButton {
            id: reset

            objectName: "resetButton"
            text: bar.lab.modified && bar.width >= Theme.px(1100) ? qsTr("Reset") : ""
            iconName: "reset"
            hint: qsTr("Reset: start afresh, with the camera and the graphs")
            color: bar.lab.modified ? Theme.accent : Theme.muted
            onClicked: bar.lab.reset()
        }

        Item {
            Layout.fillWidth: true
        }

        FlatButton {
            objectName: "editorButton"
            text: bar.word(2)
            hint: bar.lab.isTyped ? qsTr("Edit the model (M)") : qsTr("Type a model of your own (M)")
            iconName: "edit"
            highlighted: bar.lab.panels.editor
            Accessible.checked: highlighted
            onClicked: bar.requested("editModel", 0)
        }

        FlatButton {
            objectName: "equationsButton"
            text: bar.word(0)
            hint: qsTr("Equations (E)")
            iconName: "equations"
            highlighted: bar.lab.panels.equations
            Accessible.checked: highlighted
            onClicked: bar.requested("equations", 0)
        }

        FlatButton {
            objectName: "sweepButton"
            text: bar.word(1)
            hint: qsTr("Measure many runs at once (S)")
            iconName: "sweep"
            highlighted: bar.lab.panels.sweep
            Accessible.checked: highlighted
            onClicked: bar.requested("sweep", 0)
        }

        CommandMenu {
            id: compare

            objectName: "compareMenu"
            text: qsTr("Compare")
            commands: [
                bar.entry(qsTr("Pin this run"), "pin", 0),
                ...Array.from(editor.pinnedLabels).map((label, index) => bar.entry(qsTr("Remove %1").arg(label), "unpin", index)),
                bar.entry(bar.lab.fromNow ? qsTr("Let sliders act from the start") : qsTr("Let sliders act from now on"), "fromNow", 0),
                editor.hasChanges && bar.entry(qsTr("Remove the changes in mid-run"), "clearChanges", 0)
            ]
        }

        CommandMenu {
            id: exports

            objectName: "exportMenu"
            text: qsTr("Export")
            commands: [
                bar.entry(qsTr("Graph…"), "export", "graph"),
                bar.lab.panels.sweep && bar.entry(qsTr("Sweep…"), "export", "sweep"),
                bar.entry(qsTr("Scene…"), "export", "scene"),
                bar.entry(qsTr("Window…"), "export", "window"),
                bar.entry(qsTr("Data…"), "export", "data"),
                bar.entry(qsTr("Film…"), "export", "film"),
                bar.entry(qsTr("Stroboscopic picture…"), "export", "strobe"),
                bar.entry(qsTr("Copy the scene"), "copyScene", 0)
            ]
        }

        FlatButton {
            objectName: "presentButton"
            text: bar.word(3)
            hint: qsTr("Present (F5)")
            iconName: "present"
            onClicked: bar.requested("present", 0)
        }

        FlatButton {
            objectName: "themeButton"
            iconName: Theme.dark ? "sun" : "moon"
            hint: Theme.dark ? qsTr("Light theme") : qsTr("Dark theme")
            onClicked: bar.requested("theme", 0)
        }
    }

    Rule {
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
    }
}
