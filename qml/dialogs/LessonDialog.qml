pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ConstraintLab

// The steps of the open lesson.
ModalDialog {
    id: dialog

    required property Library library

    signal saveRequested

    width: Math.min(Theme.px(720), parent.width - 32)
    title: qsTr("Lesson")
    action: library.steps.length > 0 ? qsTr("Save…") : ""
    dismissal: qsTr("Close")
    onSubmitted: {
        close();
        saveRequested();
    }

    extraButtons: [
        FlatButton {
            objectName: "addStepButton"
            outlined: true
            iconName: "plus"
            text: qsTr("Add what is shown")
            onClicked: dialog.library.addStep()
        },
        FlatButton {
            visible: dialog.library.steps.length > 0
            text: dialog.library.lessonUnsaved ? qsTr("Discard the lesson") : qsTr("Put the lesson away")
            color: dialog.library.lessonUnsaved ? Theme.warning : Theme.ink
            onClicked: dialog.library.closeLesson()
        }
    ]

    FormRow {
        label: qsTr("Title")

        Field {
            objectName: "lessonTitleField"
            Layout.fillWidth: true
            text: dialog.library.lessonTitle
            Accessible.name: qsTr("Title")
            onTextEdited: dialog.library.lessonTitle = text
        }
    }

    Caption {
        Layout.fillWidth: true
        visible: dialog.library.steps.length === 0
        text: qsTr("A lesson is a list of experiments that Page Up and Page Down step through. Set one up, and add it.")
        color: Theme.muted
        wrapMode: Text.Wrap
    }

    Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: contentHeight
        inset: 3
        spacing: 2

        Repeater {
            model: dialog.library.steps.length

            RowLayout {
                id: step

                required property int index

                objectName: "step:" + index
                width: parent ? parent.width : 0
                spacing: 2

                FlatButton {
                    objectName: "show"
                    text: (step.index + 1) + ".  " + String(dialog.library.steps[step.index] ?? "").substring(0, 60)
                    highlighted: step.index === dialog.library.step
                    onClicked: dialog.library.goTo(step.index)
                }

                Item { Layout.fillWidth: true }
                FlatButton { iconName: "reset"; hint: qsTr("Replace with what is shown"); onClicked: dialog.library.replaceStep(step.index) }
                FlatButton { objectName: "up"; iconName: "collapse"; hint: qsTr("Earlier"); onClicked: dialog.library.moveStep(step.index, -1) }
                FlatButton { iconName: "expand"; hint: qsTr("Later"); onClicked: dialog.library.moveStep(step.index, 1) }
                FlatButton { iconName: "close"; hint: qsTr("Remove"); onClicked: dialog.library.removeStep(step.index) }
            }
        }
    }
}
