import QtQuick
import QtQuick.Layouts
import ConstraintLab

// A field for an author's text, which shows its mathematics as that will be set.
FormRow {
    id: row

    property alias text: area.text
    property alias prompt: area.prompt
    property alias leastLines: area.leastLines
    property alias field: area
    property alias fieldName: area.objectName

    signal accepted

    ColumnLayout {
        spacing: 3

        Area { id: area; Layout.fillWidth: true; name: row.label; onAccepted: row.accepted() }
        Prose { Layout.fillWidth: true; Layout.leftMargin: 6; visible: area.text.includes("$"); text: area.text; color: Theme.accent; mostHeight: Theme.px(64) }
    }
}
