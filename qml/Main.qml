import QtQuick
import QtQuick.Controls.Basic
import ConstraintLab

ApplicationWindow {
    id: window

    required property Lab lab
    readonly property bool presenting: lab.panels.presenting
    property int usualVisibility: Window.Windowed
    property bool waitsToClose: false

    width: Math.min(1440, Screen.desktopAvailableWidth - 8)
    height: Math.min(860, Screen.desktopAvailableHeight - 48) // less the title bar
    minimumWidth: 960
    minimumHeight: 600
    visible: true
    title: qsTr("%1 · Constraint Lab").arg(lab.document.title + (lab.document.unsaved ? " •" : ""))
    color: Theme.background
    onClosing: event => {
        waitsToClose = false; // as `closed` may come at once
        event.accepted = lab.document.close();
        waitsToClose = !event.accepted;
    }
    onPresentingChanged: {
        if (presenting)
            usualVisibility = visibility;
        visibility = presenting ? Window.FullScreen : usualVisibility;
    }

    Workbench {
        id: bench

        anchors.fill: parent
        lab: window.lab
        focus: true
    }

    Dialogs {
        anchors.fill: parent
        lab: window.lab
        commands: bench.commands
    }

    Connections {
        target: window.lab.document

        function onClosed() {
            if (window.waitsToClose)
                window.close();
        }
    }

    FrameAnimation {
        readonly property bool awaited: window.lab.modelEditor.awaited
        property bool yields: false // only from within a frame, as Qt 6.4 warns of a stop that overtakes the start

        running: window.lab.playback.playing && !yields
        onAwaitedChanged: yields = yields && awaited
        onTriggered: {
            yields = awaited;
            if (yields)
                return;
            window.lab.playback.tick();
            quality.noteFrame(frameTime);
        }
    }

    Quality {
        id: quality

        readonly property var circumstances: [window.width, window.height, window.lab.stage]

        accelerated: Graphics.accelerated
        // The moment before it plays is not worth the buffers of a paused scene.
        playing: window.lab.playback.playing || window.lab.aboutToPlay
        onCircumstancesChanged: reconsider()
    }

    Binding {
        target: Theme
        property: "quality"
        value: quality
    }
}
