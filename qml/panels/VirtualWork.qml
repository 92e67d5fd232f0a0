import QtQuick
import ConstraintLab

// D'Alembert's principle in two live numbers: the reactions' work along the virtual displacement, and their real power.
Row {
    id: numbers

    required property string work
    required property string power

    spacing: 8

    Caption { text: "R · δr"; color: Theme.applied; font { pixelSize: Theme.text + 2; bold: true } }
    Caption { objectName: "virtualWork"; width: Theme.px(76); text: "= " + numbers.work; font.pixelSize: Theme.text + 2 }
    Caption { text: "R · v"; color: Theme.work; font { pixelSize: Theme.text + 2; bold: true } }
    Caption { objectName: "realPower"; width: Theme.px(96); text: "= " + numbers.power; font.pixelSize: Theme.text + 2 }
}
