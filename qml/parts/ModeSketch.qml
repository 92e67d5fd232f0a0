pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// One normal mode of two arms: its shape, its present part in the motion, and its share of the energy.
Column {
    id: sketch

    required property string title
    required property color color
    required property real frequency
    required property real ratio // of the lower angle to the upper
    required property real swing // the present amplitude, from −1 to 1
    required property real upperShare // of the whole length
    required property real energy
    required property real fullEnergy
    readonly property real widest: 20 / Math.max(1, Math.abs(ratio)) // degrees

    component Arms: Rectangle {
        id: arms

        required property real angle

        x: (parent.width - width) / 2
        width: 2.5
        height: 76 * sketch.upperShare
        antialiasing: true
        transformOrigin: Item.Top
        rotation: -angle

        Rectangle {
            y: arms.height
            width: arms.width
            height: 76 - arms.height
            color: arms.color
            antialiasing: true
            transformOrigin: Item.Top
            rotation: arms.angle * (1 - sketch.ratio)

            Rectangle { x: -3.75; y: -5; width: 10; height: 10; radius: 5; color: arms.color }
            Rectangle { x: -3.75; y: parent.height - 5; width: 10; height: 10; radius: 5; color: arms.color }
        }
    }

    width: Math.max(118, Theme.px(96))
    spacing: 2

    Caption { text: sketch.title; color: sketch.color; font.bold: true }
    Caption { text: Numbers.quantity(sketch.frequency, "rad/s", 3); font.pixelSize: Theme.text - 1 }

    Item {
        width: parent.width - 20
        height: 88

        Rule { x: parent.width / 2 - 14; width: 28; height: 2; color: Theme.muted }
        Arms { angle: sketch.widest; color: Qt.tint(Theme.background, Qt.alpha(sketch.color, 0.28)) }
        Arms { angle: sketch.widest * sketch.swing; color: sketch.color }
    }

    Rectangle {
        width: parent.width - 20
        height: 9
        color: Theme.line

        Rectangle { width: parent.width * Math.min(1, sketch.energy / sketch.fullEnergy); height: parent.height; color: sketch.color }
    }

    Caption {
        objectName: "modeEnergy"
        text: Numbers.steady(sketch.energy, "J", sketch.fullEnergy)
        font.pixelSize: Theme.text - 1
    }
}
