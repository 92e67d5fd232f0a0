import QtQuick
import ConstraintLab

// What the mouse and the keys do on a graph: seek, read, measure, pan and zoom; or, among orbits, choose a start.
MouseArea {
    id: pointer

    required property GraphItem graph
    required property Playback playback
    required property GraphPanel panel
    property point last
    property real firstTime: 0

    signal startChosen(point point)

    function across(x: real): real {
        return Math.max(0, Math.min(1, (x - graph.plotArea.left) / graph.plotArea.width));
    }

    function upward(y: real): real {
        return Math.max(0, Math.min(1, (graph.plotArea.bottom - y) / graph.plotArea.height));
    }

    hoverEnabled: true
    cursorShape: panel?.hasOrbits ? Qt.CrossCursor : Qt.ArrowCursor
    acceptedButtons: Qt.AllButtons
    activeFocusOnTab: true
    Accessible.role: Accessible.Chart
    Accessible.name: panel ? ProseReader.plain(panel.title) : ""

    onPressed: mouse => {
        last = Qt.point(mouse.x, mouse.y);
        firstTime = graph.timeAt(mouse.x, mouse.y);
        panel.hoverAt(NaN);
        if (mouse.buttons !== Qt.LeftButton || mouse.modifiers & Qt.ShiftModifier)
            return;
        if (!panel.hasOrbits)
            playback.seek(firstTime);
        else if (across(mouse.x) % 1 > 0 && upward(mouse.y) % 1 > 0)
            startChosen(graph.valuesAt(mouse.x, mouse.y));
    }
    onPositionChanged: mouse => {
        const time = graph.timeAt(mouse.x, mouse.y);
        if (!pressed) {
            panel.hoverAt(panel.hasOrbits ? NaN : time);
        } else if (mouse.buttons !== Qt.LeftButton) {
            panel.zoomX(1, 0, (last.x - mouse.x) / graph.plotArea.width);
            panel.zoomY(1, 0, (mouse.y - last.y) / graph.plotArea.height);
        } else if (mouse.modifiers & Qt.ShiftModifier && panel.againstTime) {
            panel.select(firstTime, time);
        } else if (!panel.hasOrbits) {
            playback.seek(time);
        }
        last = Qt.point(mouse.x, mouse.y);
    }
    onExited: panel?.hoverAt(NaN)
    onDoubleClicked: panel.resetZoom()
    onWheel: wheel => {
        const factor = Math.pow(1.002, wheel.angleDelta.y);
        const vertical = wheel.modifiers & Qt.ControlModifier || wheel.x < graph.plotArea.left;
        if (!vertical)
            panel.zoomX(factor, across(wheel.x), 0);
        if (vertical || !panel.againstTime)
            panel.zoomY(factor, upward(wheel.y), 0);
    }

    Keys.onLeftPressed: panel.zoomX(1, 0, -0.1)
    Keys.onRightPressed: panel.zoomX(1, 0, 0.1)
    Keys.onUpPressed: panel.zoomY(1.25, 0.5, 0)
    Keys.onDownPressed: panel.zoomY(0.8, 0.5, 0)
    Keys.onPressed: event => {
        if (event.text === "+" || event.text === "-")
            panel.zoomX(event.text === "+" ? 1.25 : 0.8, across(graph.cursorX), 0);
    }

    FocusRing {
        anchors.margins: 1
        visible: pointer.activeFocus
    }
}
