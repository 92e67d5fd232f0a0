pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import ConstraintLab

// The lessons that come with the program, and every preset of every model.
ModalDialog {
    id: dialog

    required property Gallery gallery

    signal lessonChosen(string path)

    width: Math.min(Theme.px(1240), parent.width - 32)
    height: parent.height - 32
    title: qsTr("Gallery")
    onAboutToShow: gallery.load()

    FormRow {
        label: qsTr("Lessons")

        Repeater {
            model: dialog.gallery.lessons

            FlatButton {
                required property int index
                required property var modelData

                objectName: "lesson:" + index
                outlined: true
                text: modelData.title
                onClicked: {
                    dialog.close();
                    dialog.lessonChosen(modelData.path);
                }
            }
        }
    }

    Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true
        inset: 3

        Repeater {
            model: dialog.gallery.shelves

            Flow {
                id: shelf

                required property int index
                required property var modelData
                readonly property int columns: Math.max(1, Math.round(width / Theme.px(200)))

                width: parent ? parent.width - 10 : 0
                spacing: 8

                Caption {
                    width: shelf.width
                    text: shelf.modelData.title
                    font.bold: true
                }

                Repeater {
                    model: shelf.modelData.presets

                    T.Button {
                        id: card

                        required property int index
                        required property var modelData

                        objectName: "preset:" + shelf.index + ":" + index
                        width: Math.floor((shelf.width + shelf.spacing) / shelf.columns - shelf.spacing)
                        height: 0.62 * width + Theme.px(42)
                        hoverEnabled: true
                        focusPolicy: Qt.TabFocus
                        text: modelData.title
                        Accessible.name: text
                        Accessible.description: modelData.question
                        Accessible.onPressAction: clicked()
                        onClicked: {
                            dialog.close();
                            dialog.gallery.openPreset(shelf.index, index);
                        }

                        background: Rectangle {
                            radius: Theme.radius
                            color: Theme.background
                            border { color: card.hovered || card.visualFocus ? Theme.accent : Theme.line; width: card.visualFocus ? 2 : 1 }
                        }

                        Image {
                            id: picture

                            x: 4
                            y: 4
                            width: card.width - 8
                            height: 0.62 * width
                            source: card.modelData.thumbnail
                            mipmap: true
                        }

                        Caption {
                            anchors { left: parent.left; right: parent.right; top: picture.bottom; bottom: parent.bottom; leftMargin: 8; rightMargin: 8 }
                            text: card.text
                            font.pixelSize: Theme.text - 1
                            Accessible.ignored: true
                            wrapMode: Text.Wrap
                        }
                    }
                }
            }
        }
    }
}
