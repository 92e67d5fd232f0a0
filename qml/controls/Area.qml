import QtQuick
import QtQuick.Templates as T
import ConstraintLab

// A field for several lines. Enter accepts it, as in any other field; with Shift, it starts a new line.
Rectangle {
    id: area

    property alias text: edit.text
    property string prompt
    property string name
    property int leastLines: 1
    property bool isForParagraphs: false // then Enter starts a new line, and Ctrl+Enter accepts

    signal accepted

    function takeFocus() {
        edit.forceActiveFocus();
    }

    implicitWidth: 120
    implicitHeight: Math.max(Theme.px(13 + 19 * leastLines), Math.min(edit.implicitHeight, Theme.px(90)))
    radius: Theme.radius
    color: Theme.background
    border { color: edit.activeFocus ? Theme.accent : Theme.line; width: edit.activeFocus ? 2 : 1 }

    Flickable {
        anchors.fill: parent
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        T.ScrollBar.vertical: ThinScrollBar {}
        T.TextArea.flickable: T.TextArea {
            id: edit

            function enter(event: var) {
                if (area.isForParagraphs ? !(event.modifiers & Qt.ControlModifier) : event.modifiers & Qt.ShiftModifier)
                    insert(cursorPosition, "\n");
                else
                    area.accepted();
            }

            implicitHeight: contentHeight + topPadding + bottomPadding
            padding: 6
            color: Theme.ink
            selectionColor: Theme.accent
            selectedTextColor: Theme.background
            font { family: Theme.family; pixelSize: Theme.text }
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            selectByMouse: true
            Accessible.name: area.name
            Accessible.description: area.prompt
            Keys.onReturnPressed: event => enter(event)
            Keys.onEnterPressed: event => enter(event)
            Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
            Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
        }
    }

    Caption {
        x: edit.leftPadding
        y: edit.topPadding
        width: parent.width - 2 * x
        visible: edit.text === ""
        text: area.prompt
        color: Theme.muted
        elide: Text.ElideRight
        Accessible.ignored: true
    }
}
