import QtQuick
import QtQuick.Layouts
import ConstraintLab

// One parameter: a slider with its field, or a choice.
Column {
    id: row

    required property ParameterControl control
    readonly property bool isChoice: control.options.length > 0

    signal dragged(bool held)

    objectName: "parameter:" + control.name
    spacing: 2

    RowLayout {
        width: parent.width
        height: row.isChoice ? 22 : 28
        spacing: 5

        Caption {
            Layout.fillWidth: true
            Layout.preferredWidth: Math.ceil(natural.advanceWidth)
            Layout.maximumWidth: Layout.preferredWidth
            text: row.control.label
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.smallText - 1
            elide: Text.ElideRight

            TextMetrics {
                id: natural

                text: row.control.label + " "
                font.pixelSize: Theme.text
            }
        }

        SymbolCaption {
            symbol: row.control.symbol
            color: Theme.muted
            size: Theme.text + 1
            italic: true
        }

        Item {
            Layout.fillWidth: true
        }

        Field {
            id: field

            property bool edited: false

            function commit() {
                if (edited)
                    row.control.type(text);
                edited = false;
                text = Qt.binding(() => row.control.text);
            }

            objectName: "field"
            Layout.preferredWidth: Math.max(82, 46 + unit.width)
            Layout.preferredHeight: 26
            visible: !row.isChoice
            rightPadding: 6 + unit.width
            horizontalAlignment: TextInput.AlignRight
            autoScroll: activeFocus
            text: row.control.text
            invalid: row.control.error !== ""
            Accessible.name: row.control.label
            onTextEdited: edited = true
            onAccepted: {
                commit();
                focus = false;
            }
            onActiveFocusChanged: activeFocus ? afterClick.start() : commit()
            Keys.onEscapePressed: {
                edited = false;
                focus = false;
            }

            // The click that gives the focus would drop a selection made at once.
            Timer {
                id: afterClick

                interval: 0
                onTriggered: field.selectAll()
            }

            Caption {
                id: unit

                anchors { right: parent.right; rightMargin: 6; verticalCenter: parent.verticalCenter }
                text: row.control.unit === "°" || row.control.unit === "" ? row.control.unit : " " + row.control.unit
                color: Theme.muted
                font.pixelSize: Theme.text - 1
            }
        }
    }

    TrackSlider {
        objectName: "slider"
        width: parent.width
        visible: !row.isChoice
        from: row.control.from
        to: row.control.to
        stepSize: row.control.stepSize
        value: row.control.value
        Accessible.name: row.control.label
        onMoved: {
            field.edited = false;
            row.control.slide(value);
            value = Qt.binding(() => row.control.value);
        }
        onPressedChanged: row.dragged(pressed)
    }

    Segments {
        objectName: "choice"
        width: parent.width
        visible: row.isChoice
        options: Array.from(row.control.options)
        current: row.control.value
        onChosen: index => row.control.choose(index)
    }

    Caption {
        objectName: "error"
        width: parent.width
        visible: text !== ""
        text: row.control.error
        color: Theme.warning
        font.pixelSize: Theme.smallText
        wrapMode: Text.Wrap
    }
}
