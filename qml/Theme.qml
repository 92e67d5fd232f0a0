pragma Singleton
import QtQuick
import ConstraintLab

Colors {
    // Everything grows on a very large screen, and when presenting.
    property real zoom: 1
    // For a picture without any text.
    property bool bare: false
    // For one without a background.
    property bool clear: false

    // For controls, which take the system's font in a window without a style, such as an export's.
    readonly property string family: Application.font.family
    readonly property int smallText: px(12)
    readonly property int text: px(14)
    readonly property int largeText: px(18)
    readonly property int radius: px(6)
    readonly property int controlHeight: px(32)

    readonly property color hover: Qt.alpha(ink, 0.07)
    readonly property color body: dark ? "#e9b44c" : "#f2b134"

    // The window's. Without one, as in an export, everything is drawn in full.
    property Quality quality

    function px(size: real): int {
        return Math.round(size * zoom);
    }

    // Messages from the core start in lower case, to follow a file's name.
    function sentence(message: string): string {
        return /^[a-z]+ /.test(message) ? message.charAt(0).toUpperCase() + message.substring(1) : message;
    }
}
