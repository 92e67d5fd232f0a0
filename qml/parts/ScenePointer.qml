import QtQuick
import ConstraintLab

// What the mouse and the keys do in a view: pick or drag a body or its velocity, or else orbit, pan and zoom.
MouseArea {
    id: pointer

    required property PaneItem pane
    property point last
    property bool overHandle: false
    property bool moved: false

    function aim(mouse: var) {
        overHandle = pane.aim(Qt.point(mouse.x, mouse.y), mouse.modifiers & Qt.ControlModifier);
    }

    acceptedButtons: Qt.AllButtons
    hoverEnabled: true
    activeFocusOnTab: true
    Accessible.role: Accessible.Graphic
    Accessible.name: pane.title || qsTr("Camera")
    cursorShape: overHandle ? Qt.SizeAllCursor : pressed ? Qt.ClosedHandCursor : Qt.ArrowCursor

    onPressed: mouse => {
        last = Qt.point(mouse.x, mouse.y);
        moved = false;
        aim(mouse);
        parent.forceActiveFocus(); // away from any field, so that the keys work the clock again
    }
    onPositionChanged: mouse => {
        const right = mouse.x - last.x;
        const down = mouse.y - last.y;
        if (!pressed) {
            aim(mouse);
            return;
        }
        // A mere click on a body must not send the clock back to the start.
        if (!moved && Math.hypot(right, down) < 4)
            return;
        moved = true;
        last = Qt.point(mouse.x, mouse.y);
        if (mouse.buttons !== Qt.LeftButton || mouse.modifiers & Qt.ShiftModifier)
            pane.pan(right / height, down / height);
        else if (overHandle)
            pane.dragTo(last);
        else
            pane.orbit(-0.4 * right, 0.4 * down);
    }
    onReleased: mouse => {
        if (!moved && mouse.button === Qt.LeftButton)
            pane.pick();
        pane.release();
    }
    onCanceled: pane.release()
    onWheel: wheel => pane.zoomBy(Math.pow(1.0015, wheel.angleDelta.y))
    onDoubleClicked: pane.reset()

    Keys.onLeftPressed: pane.orbit(-10, 0)
    Keys.onRightPressed: pane.orbit(10, 0)
    Keys.onUpPressed: pane.orbit(0, 10)
    Keys.onDownPressed: pane.orbit(0, -10)
    Keys.onPressed: event => {
        if (event.text === "+" || event.text === "-")
            pane.zoomBy(event.text === "+" ? 1.2 : 1 / 1.2);
    }

    FocusRing {
        anchors.margins: 2
        visible: pointer.activeFocus
    }
}
