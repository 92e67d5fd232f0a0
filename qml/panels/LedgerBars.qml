pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The entries of the energy ledger, as bars on one scale.
Column {
    id: ledger

    required property LedgerPanel entries

    Caption {
        text: qsTr("Energy ledger")
        font.bold: true
    }

    TextMetrics {
        id: widest

        text: ledger.entries.widestValue
        font.pixelSize: Theme.text - 1
    }

    Repeater {
        model: ledger.entries.labels.length

        Item {
            id: entry

            required property int index
            readonly property real end: ledger.entries.ends[index] ?? 0

            objectName: "ledger:" + index
            width: ledger.width
            height: Theme.px(19)

            Caption {
                height: parent.height
                text: ledger.entries.labels[entry.index] ?? ""
                font.pixelSize: Theme.text - 1
            }

            Item {
                anchors { fill: parent; leftMargin: Theme.px(120); rightMargin: Math.max(Theme.px(64), widest.advanceWidth + 6) }

                Rectangle {
                    x: parent.width * Math.min(entry.end, ledger.entries.zero)
                    y: 3
                    width: parent.width * Math.abs(entry.end - ledger.entries.zero)
                    height: parent.height - 6
                    color: Theme.ideas[ledger.entries.ideas[entry.index] ?? 0]
                }

                Rule {
                    x: Math.round(parent.width * ledger.entries.zero)
                    height: parent.height
                    color: Theme.muted
                }
            }

            Caption {
                objectName: "value"
                anchors.right: parent.right
                height: parent.height
                text: ledger.entries.values[entry.index] ?? ""
                font.pixelSize: Theme.text - 1
            }
        }
    }
}
