pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// One graph with its read-outs. The picture is painted once; the cursor and the veil beyond it move over it.
Item {
    id: card

    required property GraphPanel panel
    required property Playback playback
    required property ExercisePanel exercise
    property bool empty: false
    property bool sketching: false
    property bool hasMenu: true
    property alias actions: menu.actions
    readonly property int margin: 14
    readonly property int headingHeight: Theme.px(22)
    readonly property real room: width - (menu.visible ? menu.width - 6 : 0)
    readonly property bool single: panel.isStrip || panel.curveCount === 1
    readonly property real readoutWidth: Array.from(readouts.children).reduce((sum, readout) => sum + readout.width, 0)
    readonly property bool oneLine: single || natural.advanceWidth + readoutWidth + 2 * margin < room

    signal startChosen(point point)

    function toggleMeasuring() {
        if (panel.measures.active)
            panel.select(0, 0);
        else
            panel.select(graph.timeAt(0), graph.timeAt(graph.width));
    }

    TextMetrics { id: natural; text: ProseReader.plain(card.panel.title); font: title.font }

    Prose {
        id: title

        objectName: "title"
        x: card.margin
        y: 8 + (card.headingHeight - height) / 2
        width: card.room - 2 * card.margin - (card.oneLine ? readouts.width - 10 : 0)
        mostHeight: card.headingHeight + 4
        text: card.panel.title
        font.bold: true
    }

    Flow {
        id: readouts

        x: card.oneLine ? card.room - 2 - width : card.margin
        y: 8 + (card.oneLine ? 0 : card.headingHeight)
        width: card.oneLine ? card.readoutWidth + 1 : parent.width - card.margin

        Repeater {
            model: card.single ? 1 : card.panel.curveCount

            Row {
                id: readout

                required property int index
                readonly property color color: Theme.ideas[card.panel.ideas[index] ?? 0]

                spacing: Theme.px(4)
                rightPadding: 12

                SymbolCaption {
                    anchors.verticalCenter: parent.verticalCenter
                    visible: !card.single
                    symbol: card.panel.symbols[readout.index] ?? ""
                    color: readout.color
                    size: Theme.text - 1
                }

                Caption {
                    objectName: "readout:" + readout.index
                    width: Math.ceil(widest.advanceWidth)
                    height: card.oneLine ? card.headingHeight : Theme.px(18)
                    horizontalAlignment: card.single ? Text.AlignRight : Text.AlignLeft
                    text: card.empty ? "" : card.panel.values[readout.index] ?? ""
                    color: card.single ? readout.color : Theme.ink
                    font: widest.font
                }

                TextMetrics {
                    id: widest

                    text: card.panel.widestValues[readout.index] ?? ""
                    font { pixelSize: card.single ? Theme.largeText : Theme.text - 1; bold: card.single }
                }
            }
        }
    }

    CommandMenu {
        id: menu

        objectName: "graphMenu"
        anchors { right: parent.right; rightMargin: 4; verticalCenter: title.verticalCenter }
        implicitHeight: Theme.px(24)
        visible: card.hasMenu
        iconName: "more"
        opensMenu: false
        color: Theme.muted
        hint: qsTr("Edit, enlarge, measure or add a graph")
    }

    MeasureLine {
        id: measureLine

        x: card.margin
        y: readouts.y + readouts.height
        width: parent.width - card.margin - 4
        measures: card.panel.measures
    }

    GraphItem {
        id: graph

        objectName: "picture"
        anchors { fill: parent; leftMargin: 4; topMargin: Math.ceil(measureLine.y + measureLine.height) + 2 }
        figure: card.panel
        dark: Theme.dark
        strong: Theme.strong
        empty: card.empty
        fontSize: Theme.smallText
        smooth: Theme.quality?.antialiased ?? true

        Rectangle {
            x: graph.cursorX
            y: graph.plotArea.top - 2
            width: graph.plotArea.right + 2 - x
            height: graph.plotArea.height + 4
            visible: card.panel.againstTime && !card.empty && !card.panel.hasResiduals
            color: Qt.alpha(Theme.background, Theme.strong ? 0.7 : 0.58)
        }

        Rectangle {
            x: graph.selection.x
            y: graph.selection.y
            width: graph.selection.width
            height: graph.selection.height
            color: Qt.alpha(Theme.accent, 0.12)
        }

        Rectangle {
            objectName: "cursor"
            x: graph.cursorX - 0.5
            y: graph.plotArea.top
            width: 1
            height: graph.plotArea.height
            visible: card.panel.againstTime
            color: Theme.muted
        }

        Repeater {
            model: card.empty ? 0 : card.panel.curveCount

            Rectangle {
                required property int index
                readonly property point place: graph.markers[index] ?? Qt.point(-1e4, 0)

                x: place.x - radius
                y: place.y - radius
                width: 2 * radius
                height: 2 * radius
                radius: Theme.px(5)
                color: Theme.ideas[card.panel.ideas[index] ?? 0]
                border.color: Theme.background
            }
        }

        Caption {
            objectName: "hover"
            x: Math.max(graph.plotArea.left, Math.min(pointer.mouseX + 10, graph.width - width - 4))
            y: graph.plotArea.top
            text: card.panel.hoverText
            font.pixelSize: Theme.smallText
            style: Text.Outline
            styleColor: Theme.background
        }

        GraphPointer {
            id: pointer

            anchors.fill: parent
            enabled: !card.empty
            graph: graph
            panel: card.panel
            playback: card.playback
            onStartChosen: point => card.startChosen(point)
        }

        SketchPad {
            anchors.fill: parent
            visible: card.sketching
            graph: graph
            exercise: card.exercise
        }
    }
}
