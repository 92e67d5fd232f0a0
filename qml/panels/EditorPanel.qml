import QtQuick
import QtQuick.Layouts
import ConstraintLab

// Where a model is typed: its file, its text, and what came of the text.
Rectangle {
    id: panel

    required property Lab lab
    required property Commands commands
    readonly property ModelEditor editor: lab.modelEditor
    readonly property bool broken: editor.error !== ""
    readonly property Stage stage: lab.stage
    readonly property string marked: visible ? page.thing : ""
    readonly property bool isOpen: lab.panels.editor

    objectName: "editorPanel"
    color: Theme.background
    onMarkedChanged: stage?.mark(marked)
    onIsOpenChanged: () => Qt.callLater(page.takeKeyboard)
    onStageChanged: stage?.mark(marked)
    Component.onCompleted: () => Qt.callLater(page.takeKeyboard)
    Component.onDestruction: stage?.mark("")

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        PanelHeading {
            Layout.fillWidth: true
            title: (panel.editor.path.split("/").pop() || qsTr("Model file")) + (panel.editor.unsaved ? " •" : "")
            closeHint: qsTr("Close the editor (M)")
            onClosed: panel.lab.panels.editor = false

            Dropdown {
                readonly property var templates: Array.from(panel.editor.templates())

                objectName: "templateMenu"
                text: qsTr("New")
                entries: templates.map(entry => entry.title)
                onChosen: index => panel.editor.startFrom(templates[index].text)
            }

            Dropdown {
                objectName: "snippetMenu"
                text: qsTr("Add")
                entries: Array.from(TypingAid.snippetTitles())
                onChosen: index => page.addSnippet(index)
            }

            FlatButton { objectName: "saveModelButton"; text: qsTr("Save"); hint: qsTr("Save the model file (%1)").arg(panel.commands.save.keyText); onClicked: panel.lab.library.save(DocumentController.Model) }
            FlatButton { objectName: "modelHelpButton"; text: qsTr("Help"); onClicked: panel.commands.modelHelp.trigger() }
        }

        RowLayout {
            objectName: "conflict"
            Layout.margins: 8
            visible: panel.editor.conflict

            Caption { Layout.fillWidth: true; text: qsTr("Another program has changed the file."); color: Theme.warning; wrapMode: Text.Wrap }
            FlatButton { objectName: "reloadButton"; outlined: true; text: qsTr("Reload"); onClicked: panel.editor.takeFileVersion(true) }
            FlatButton { outlined: true; text: qsTr("Keep mine"); onClicked: panel.editor.takeFileVersion(false) }
        }

        ModelText {
            id: page

            Layout.fillWidth: true
            Layout.fillHeight: true
            editor: panel.editor
        }

        Rule { Layout.fillWidth: true }

        Rectangle {
            Layout.fillWidth: true
            implicitHeight: status.height + 18
            color: panel.broken ? Qt.tint(Theme.background, Qt.alpha(Theme.warning, 0.09)) : Theme.panel

            Icon { x: 12; y: 10; width: Theme.px(18); height: width; name: panel.broken ? "warning" : "check"; color: panel.broken ? Theme.warning : Theme.muted }

            TapHandler {
                enabled: page.faultyLine > 0
                onTapped: page.goToLine(page.faultyLine)
            }

            Column {
                id: status

                x: page.gutter
                y: 9
                width: parent.width - x - 12
                spacing: 6

                Caption {
                    objectName: "modelStatus"
                    width: parent.width
                    text: !panel.broken ? panel.editor.summary
                          : page.faultyLine > 0 ? qsTr("Line %1: %2").arg(page.faultyLine).arg(panel.editor.error) : Theme.sentence(panel.editor.error)
                    color: panel.broken ? Theme.warning : Theme.muted
                    wrapMode: Text.Wrap
                    maximumLineCount: 5
                    Accessible.role: panel.broken ? Accessible.AlertMessage : Accessible.StaticText
                }

                FlatButton {
                    objectName: "fitStartButton"
                    visible: panel.editor.canFitStart
                    outlined: true
                    text: qsTr("Move the start onto the constraint")
                    onClicked: panel.editor.fitStart()
                }
            }
        }
    }

    Rule {
        anchors { right: parent.right; top: parent.top; bottom: parent.bottom }
    }
}
