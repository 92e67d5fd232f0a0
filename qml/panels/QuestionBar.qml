import QtQuick
import ConstraintLab

// The preset's question. Room for the answer is kept, so that the scene does not move when it appears.
Item {
    id: bar

    required property Lab lab
    readonly property bool hasAnswer: lab.document.answer !== ""

    implicitHeight: Math.ceil(answer.y + answer.height) + 4

    Caption {
        id: question

        objectName: "question"
        x: 18
        y: 12
        width: parent.width - 36
        text: bar.lab.question
        font { pixelSize: Theme.px(bar.lab.panels.presenting ? 22 : 18); bold: true }
        wrapMode: Text.Wrap
        maximumLineCount: 3
        elide: Text.ElideRight
    }

    Caption {
        id: answer

        objectName: "answer"
        anchors { left: question.left; right: question.right; top: question.bottom; topMargin: 3 }
        height: Math.max(implicitHeight, Theme.px(24))
        visible: bar.hasAnswer && bar.lab.panels.answer && !bar.lab.predicting
        text: bar.lab.document.writtenAnswer
        font.pixelSize: Theme.px(bar.lab.panels.presenting ? 17 : 14)
        verticalAlignment: Text.AlignTop
        wrapMode: Text.Wrap
        maximumLineCount: 4
        elide: Text.ElideRight
    }

    FlatButton {
        objectName: "answerButton"
        x: question.x - leftPadding
        y: answer.y - 2
        implicitHeight: Theme.px(24)
        inset: 6
        visible: bar.lab.predicting || (bar.hasAnswer && !bar.lab.panels.answer)
        text: bar.lab.predicting ? qsTr("Predict, then run it (Space or Page Down)") : qsTr("Show the answer")
        color: Theme.accent
        onClicked: bar.lab.predicting ? bar.lab.playback.playing = true : bar.lab.panels.answer = true
    }
}
