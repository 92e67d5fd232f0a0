pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// One graph with its read-outs. The picture is painted once; the cursor and the veil beyond it move over it.
Item {
    id: card

    required property GraphPanel panel
    readonly property int margin: 14
    readonly property bool single: panel.isStrip || panel.curveCount === 1
    readonly property real readoutWidth: Array.from(readouts.children).reduce((sum, readout) => sum + readout.width, 0)
    readonly property bool oneLine: single || title.implicitWidth + readoutWidth + 2 * margin < width

    signal sought(real time)

    Caption {
        id: title

        objectName: "title"
        x: card.margin
        y: 8
        width: parent.width - 2 * card.margin - (card.oneLine ? readouts.width - 10 : 0)
        height: 22
        text: card.panel.title
        font.bold: true
        elide: Text.ElideRight
    }

    Flow {
        id: readouts

        x: card.oneLine ? parent.width - 2 - width : card.margin
        y: card.oneLine ? title.y : title.y + title.height
        width: card.oneLine ? card.readoutWidth + 1 : parent.width - card.margin

        Repeater {
            model: card.single ? 1 : card.panel.curveCount

            Row {
                id: readout

                required property int index
                readonly property color color: Theme.ideas[card.panel.ideas[index] ?? 0]

                spacing: 4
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
                    height: card.oneLine ? title.height : 18
                    horizontalAlignment: card.single ? Text.AlignRight : Text.AlignLeft
                    text: card.panel.values[readout.index] ?? ""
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

    GraphItem {
        id: graph

        objectName: "picture"
        anchors { fill: parent; leftMargin: 4; topMargin: Math.ceil(readouts.y + readouts.height) + 2 }
        panel: card.panel
        dark: Theme.dark
        fontSize: Theme.smallText

        Rectangle {
            x: graph.cursorX
            y: graph.plotArea.top - 2
            width: graph.plotArea.right + 2 - x
            height: graph.plotArea.height + 4
            visible: card.panel.againstTime
            color: Qt.alpha(Theme.background, 0.58)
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
            model: card.panel.curveCount

            Rectangle {
                required property int index
                readonly property point place: graph.markers[index] ?? Qt.point(-1e4, 0)

                x: place.x - radius
                y: place.y - radius
                width: 2 * radius
                height: 2 * radius
                radius: 5
                color: Theme.ideas[card.panel.ideas[index] ?? 0]
                border.color: Theme.background
            }
        }

        MouseArea {
            anchors.fill: parent
            enabled: card.panel.againstTime
            onPressed: mouse => card.sought(graph.timeAt(mouse.x))
            onPositionChanged: mouse => card.sought(graph.timeAt(mouse.x))
        }
    }
}
