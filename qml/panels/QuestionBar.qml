import QtQuick
import ConstraintLab

// The preset's question. Room for the answer is kept, so that the scene does not move when it appears.
Item {
    id: bar

    required property Lab lab
    required property real mostHeight
    readonly property bool presenting: lab.panels.presenting
    readonly property bool hasAnswer: lab.document.answer !== ""

    implicitHeight: Math.ceil(answer.y + Math.max(answer.height, Theme.px(24))) + 4

    Prose {
        id: question

        objectName: "question"
        x: 18
        y: 12
        width: parent.width - 36
        mostHeight: bar.mostHeight / 2
        text: bar.lab.question
        font { pixelSize: Theme.px(bar.presenting ? 22 : 18); bold: true }
        Accessible.role: Accessible.Heading
    }

    Prose {
        id: answer

        objectName: "answer"
        anchors { left: question.left; right: question.right; top: question.bottom; topMargin: 3 }
        mostHeight: bar.mostHeight - y
        visible: bar.hasAnswer && bar.lab.panels.answer && !bar.lab.predicting
        text: bar.lab.document.answerIsDoubtful ? qsTr("Before your changes: %1").arg(bar.lab.document.answer) : bar.lab.document.answer
        color: bar.lab.document.answerIsDoubtful ? Theme.muted : Theme.ink
        font.pixelSize: Theme.px(bar.presenting ? 17 : 14)
        onVisibleChanged: {
            if (visible)
                ScreenReader.announce(answer);
        }
    }

    FlatButton {
        objectName: "answerButton"
        x: question.x - leftPadding
        y: answer.y - 2
        implicitHeight: Theme.px(24)
        inset: 6
        visible: bar.lab.predicting || (bar.hasAnswer && !bar.lab.panels.answer)
        text: bar.lab.predicting ? qsTr("Predict, then run it (Space or Page Down)") : bar.presenting ? qsTr("Show the answer (Page Down)") : qsTr("Show the answer")
        color: Theme.accent
        onClicked: bar.lab.predicting ? bar.lab.playback.playing = true : bar.lab.panels.answer = true
    }
}
