import QtQuick
import ConstraintLab

// The theory of one run, live, on three pages.
Rectangle {
    id: panel

    required property Lab lab
    required property Editor editor
    readonly property EquationSheet sheet: lab.sheet
    readonly property int page: lab.panels.page
    readonly property var runs: lab.stage ? Array.from(lab.stage.runTitles) : []

    // A class sees the equations alone, and all at once: their type shrinks until they fit.
    readonly property bool forClass: lab.panels.presenting
    readonly property var circumstances: [width, height, forClass, page, sheet.lines, lab.predicting, Theme.zoom]
    property int shrinking: 0
    readonly property int fontSize: Theme.largeText - shrinking

    function offerCopy(row: EquationRow) {
        copyMenu.line = row.line;
        copyMenu.y = row.mapToItem(panel, 0, row.height).y;
        copyMenu.menu.open();
    }

    onCircumstancesChanged: shrinking = 0
    onPageChanged: scroller.contentY = 0
    objectName: "equationsPanel"
    color: Theme.background

    // A step for each frame, since the rows are laid out once in each.
    Connections {
        function onAfterAnimating() {
            if (scroller.contentHeight > panel.height && panel.fontSize > Theme.px(9))
                ++panel.shrinking;
        }

        target: panel.Window.window
        enabled: panel.forClass && scroller.visible
    }

    Segments {
        id: pages

        objectName: "theoryPages"
        x: scroller.inset
        y: visible ? 10 : 0
        width: parent.width - 2 * x
        height: visible ? implicitHeight : 0
        visible: !panel.forClass
        options: [qsTr("Equations"), qsTr("Conserved"), qsTr("Equilibria")]
        current: panel.page
        onChosen: index => panel.lab.panels.page = index
    }

    Scroller {
        id: scroller

        objectName: "sheetList"
        anchors { fill: parent; topMargin: pages.y + pages.height }
        visible: !panel.lab.predicting
        inset: Theme.px(panel.forClass ? 10 : 16)

        Segments {
            objectName: "runChoice"
            width: parent.width
            visible: panel.runs.length > (panel.editor.showsLinear ? 2 : 1)
            options: panel.runs
            current: panel.sheet.run
            onChosen: index => panel.sheet.run = index
        }

        Remark { text: panel.sheet.pending && panel.sheet.lines.length === 0 ? qsTr("Deriving…") : "" }

        LazyPanel { width: parent.width; visible: panel.page === 0; file: Qt.resolvedUrl("EquationsPage.qml"); given: ({ "panel": panel }) }
        LazyPanel { width: parent.width; visible: panel.page === 1; file: Qt.resolvedUrl("ConservedPage.qml"); given: ({ "panel": panel }) }
        LazyPanel { width: parent.width; visible: panel.page === 2; file: Qt.resolvedUrl("EquilibriaPage.qml"); given: ({ "panel": panel }) }
    }

    CommandMenu {
        id: copyMenu

        property EquationLine line

        objectName: "copyMenu"
        x: scroller.inset
        width: 0
        height: 0
        opensMenu: false
        focusPolicy: Qt.NoFocus
        Accessible.ignored: true
        actions: [
            Command { text: qsTr("Copy as LaTeX"); onTriggered: copyMenu.line?.copy(true) },
            Command { text: qsTr("Copy as a formula"); onTriggered: copyMenu.line?.copy(false) },
            Command { text: qsTr("Copy all as LaTeX"); onTriggered: panel.sheet.copy(true, panel.lab.panels.steps) },
            Command { text: qsTr("Copy all as formulas"); onTriggered: panel.sheet.copy(false, panel.lab.panels.steps) }
        ]
    }

    Caption {
        anchors { fill: parent; margins: Theme.px(16) }
        visible: panel.lab.predicting
        text: qsTr("The equations come with the run.")
        color: Theme.muted
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }

    Rule {
        height: parent.height
    }
}
