import QtQuick
import ConstraintLab

// The eigenvalues about a steady start, and what they say.
Column {
    id: column

    required property TheoryLists lists
    required property bool wanted

    width: parent.width
    visible: wanted && lists.verdict !== ""
    spacing: 3

    Caption { text: qsTr("Eigenvalues about the start, in 1/s"); font.bold: true }
    Remark { objectName: "eigenvalues"; text: Array.from(column.lists.eigenvalues).join("\n"); color: Theme.ink; font.pixelSize: Theme.text }
    Remark { objectName: "verdict"; text: column.lists.verdict }
}
