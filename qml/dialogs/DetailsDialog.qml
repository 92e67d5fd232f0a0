pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ConstraintLab

// The experiment's words, its length, and the sliders that it shows first and when presented.
ModalDialog {
    id: dialog

    required property Editor editor
    property var parameters: []
    property var sliders: []

    function ask() {
        const details = editor.details();
        titleField.text = details.title;
        questionField.text = details.question;
        answerField.text = details.answer;
        questionField.cursorPosition = answerField.cursorPosition = 0;
        durationField.text = details.duration;
        durationUnit.text = details.durationUnit;
        sliders = Array.from(details.sliders);
        parameters = Array.from(editor.lab.parameters.controls).filter(control => control.relevant)
            .map(control => ({ "name": control.name.split(".").pop(), "label": control.label.replace(/ \(.*/, "") }))
            .filter((parameter, index, all) => all.findIndex(other => other.name === parameter.name) === index);
        open();
        titleField.forceActiveFocus();
    }

    width: Math.min(Theme.px(740), parent.width - 32)
    title: qsTr("Question and sliders")
    action: qsTr("Apply")
    onSubmitted: editor.setDetails({ "title": titleField.text, "question": questionField.text, "answer": answerField.text,
                                     "duration": durationField.text, "sliders": sliders })

    Connections {
        target: dialog.editor
        enabled: dialog.visible

        function onApplied(fault: string) {
            dialog.error = fault;
            dialog.visible = fault !== "";
        }
    }

    FormRow {
        label: qsTr("Title")

        Field { id: titleField; objectName: "titleField"; Layout.fillWidth: true; Accessible.name: qsTr("Title"); onAccepted: dialog.submitted() }
    }

    FormRow {
        label: qsTr("Question")

        Field { id: questionField; objectName: "questionField"; Layout.fillWidth: true; Accessible.name: qsTr("Question"); onAccepted: dialog.submitted() }
    }

    FormRow {
        label: qsTr("Answer")

        Field { id: answerField; objectName: "answerField"; Layout.fillWidth: true; Accessible.name: qsTr("Answer"); onAccepted: dialog.submitted() }
    }

    FormRow {
        label: qsTr("Duration")

        Field { id: durationField; objectName: "durationField"; implicitWidth: Theme.px(80); Accessible.name: qsTr("Duration"); onAccepted: dialog.submitted() }
        Caption { id: durationUnit }
    }

    FormRow {
        label: qsTr("Sliders")

        Flow {
            id: flow

            Layout.fillWidth: true

            Repeater {
                model: dialog.parameters

                Tick {
                    required property var modelData

                    objectName: "slider:" + modelData.name
                    width: Math.floor(flow.width / 3)
                    text: modelData.label
                    checked: dialog.sliders.includes(modelData.name)
                    onToggled: dialog.sliders = checked ? [...dialog.sliders, modelData.name] : dialog.sliders.filter(name => name !== modelData.name)
                }
            }
        }
    }
}
