pragma Singleton
import QtQuick
import ConstraintLab

Colors {
    readonly property int smallText: 12
    readonly property int text: 14
    readonly property int largeText: 18
    readonly property int radius: 6
    readonly property int controlHeight: 32

    readonly property color hover: Qt.alpha(ink, 0.07)
    readonly property color metal: dark ? "#8794a8" : "#9aa6b8"
    readonly property color darkMetal: dark ? "#c3ccda" : "#4a566a"
    readonly property color body: dark ? "#e9b44c" : "#f2b134"
    readonly property color ghost: dark ? "#7fb2ff" : "#6f9be0"
    readonly property color bodyMark: dark ? "#46546b" : "#39465c"

    // Whether the scene can afford multisampling now.
    property bool smoothScene: true

    // A colour for a shader, which would get a `color` converted to linear light.
    function paint(shade: color, alpha: real): vector4d {
        return Qt.vector4d(shade.r, shade.g, shade.b, shade.a * alpha);
    }
}
