pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The model's scene, over a line of notices.
Item {
    id: view

    required property Lab lab
    // For an exported picture, which has no timeline and needs no buttons.
    property bool showsTime: false
    property bool cropped: false
    property bool still: false
    readonly property Stage stage: lab.stage
    // Quick 3D keeps the pipelines of each size that it has drawn until all the window's 3D views are replaced.
    readonly property string extents: Array.from(scene.panes).map(pane => [pane.box.width, pane.box.height].map(pixels => Theme.quality?.extentFor(pixels))).join()

    objectName: "sceneView"
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("Scene")
    Accessible.description: stage && !lab.playback.playing && !lab.predicting && stage.time >= 0 ? stage.description() : ""

    SceneItem {
        id: scene

        anchors { left: parent.left; right: parent.right; top: principle.bottom; bottom: fault.visible ? fault.top : footer.top }
        stage: Graphics.problem === "" ? view.stage : null
        predicting: view.lab.predicting
        bare: Theme.bare
        cropped: view.cropped
        still: view.still
        zoom: Theme.zoom
        dark: Theme.dark
        strong: Theme.strong

        Repeater {
            model: Array.from(scene.panes)

            Viewport {
                required property PaneItem modelData

                pane: modelData
                edition: view.extents
            }
        }

        Annotations {
            anchors.fill: parent
            source: scene.flat
        }
    }

    // It keeps its room while the class predicts, so that the scene does not jump.
    Notice {
        id: fault

        objectName: "fault"
        anchors { horizontalCenter: parent.horizontalCenter; bottom: footer.top }
        maximumWidth: parent.width - 24
        veiled: view.lab.predicting
        warns: true
        text: view.stage && !Theme.bare ? Theme.sentence(view.stage.fault) : ""
    }

    VirtualWork {
        id: principle

        anchors.horizontalCenter: parent.horizontalCenter
        height: visible ? Theme.px(30) : 0
        topPadding: 4
        visible: view.stage !== null && !Theme.bare && Array.from(view.stage.shownLayers).includes("virtual")
        work: visible && view.stage && !view.lab.predicting ? view.stage.virtualWork : "?"
        power: visible && view.stage && !view.lab.predicting ? view.stage.reactionPower : "?"
    }

    Caption {
        objectName: "graphicsProblem"
        anchors.centerIn: parent
        width: Math.min(420, parent.width - 40)
        visible: Graphics.problem !== ""
        text: Theme.sentence(Graphics.problem)
        color: Theme.warning
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }

    Notice {
        id: notice

        objectName: "notice"
        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 4 }
        maximumWidth: Math.max(Theme.px(220), parent.width - 2 * Math.max(facts.width + 26, Theme.px(90)))
        warns: view.lab.problem !== "" || (view.stage !== null && view.stage.noticeWarns)
        text: {
            if (view.lab.progress >= 0)
                return qsTr("Computing… %1 %").arg(Math.round(100 * view.lab.progress));
            if (view.lab.predicting)
                return "";
            if (view.lab.problem !== "")
                return Theme.sentence(view.lab.problem);
            return view.stage && !Theme.bare && (warns || !view.cropped) ? Theme.sentence(view.stage.notice) : "";
        }
    }

    FlatButton {
        objectName: "stopButton"
        anchors { left: notice.right; leftMargin: 6; verticalCenter: notice.verticalCenter }
        implicitHeight: Theme.px(28)
        visible: view.lab.progress >= 0
        outlined: true
        text: qsTr("Stop")
        onClicked: view.lab.stop()
    }

    Item {
        id: footer

        anchors { left: parent.left; right: parent.right; bottom: parent.bottom; leftMargin: 18; rightMargin: 10 }
        height: visible ? Theme.px(36) : 0
        visible: !Theme.bare && !view.cropped

        Row {
            id: facts

            anchors.verticalCenter: parent.verticalCenter
            spacing: 18

            Caption {
                visible: view.showsTime
                text: qsTr("t = %1").arg(view.lab.playback.timeText)
            }

            Caption {
                visible: text !== ""
                text: view.stage ? view.stage.gravity : ""
                color: Theme.muted
            }
        }

        Dropdown {
            objectName: "viewMenu"
            anchors { right: parent.right; verticalCenter: parent.verticalCenter }
            implicitHeight: Theme.px(28)
            visible: !view.showsTime && scene.stage !== null
            opensUpward: true
            text: qsTr("View")
            hint: qsTr("Drag to orbit, right-drag to pan, scroll to zoom")
            color: Theme.muted
            entries: [qsTr("Front"), qsTr("Top"), qsTr("Reset"), qsTr("Quality: automatic"), qsTr("Quality: best"), qsTr("Quality: fastest")]
            current: 3 + (Theme.quality?.choice ?? 0)
            onChosen: index => {
                if (index >= 3)
                    Theme.quality.choice = index - 3;
                else if (index === 2)
                    view.stage.resetCameras();
                else
                    view.stage.lookFrom(0, 90 * index);
            }
        }
    }
}
