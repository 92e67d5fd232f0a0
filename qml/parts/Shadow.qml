import QtQuick
import ConstraintLab

// A soft spot under a body, which shows where it is above the floor.
Sheet {
    color: Qt.alpha("black", Theme.dark ? 0.55 : 0.2)
    lineColor: color
    solidShare: 0.3
    opacity: (Theme.quality?.shadows ?? true) ? 1 : 0
    depthBias: 5e5
}
