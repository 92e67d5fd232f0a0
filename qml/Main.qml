import QtQuick
import QtQuick.Controls.Basic
import ConstraintLab

ApplicationWindow {
    id: window

    required property Lab lab

    width: Math.min(1440, Screen.desktopAvailableWidth)
    height: Math.min(860, Screen.desktopAvailableHeight)
    minimumWidth: 960
    minimumHeight: 600
    visible: true
    title: qsTr("%1 · Constraint Lab").arg(lab.title)
    color: Theme.background

    // For the file dialog, where the platform has none of its own.
    palette {
        window: Theme.panel
        windowText: Theme.ink
        base: Theme.background
        text: Theme.ink
        button: Theme.line
        buttonText: Theme.ink
        highlight: Theme.accent
        light: Theme.line
    }

    Workbench {
        anchors.fill: parent
        lab: window.lab
        focus: true
        onExportRequested: subject => exportDialog.ask(subject)
    }

    ExportDialog {
        id: exportDialog

        lab: window.lab
        onExported: path => toast.show(qsTr("Saved %1").arg(path))
    }

    Toast {
        id: toast
    }

    FrameAnimation {
        running: window.lab.playback.playing
        onTriggered: window.lab.playback.tick()
    }

    Binding {
        target: Theme
        property: "smoothScene"
        value: Graphics.accelerated || !window.lab.playback.playing
    }

    Shortcut {
        sequences: ["Ctrl+Q"]
        onActivated: Qt.quit()
    }
}
