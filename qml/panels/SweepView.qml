import QtQuick
import QtQuick.Layouts
import ConstraintLab

// Many runs at once: what is varied and measured, and the curve or the map of it.
Rectangle {
    id: view

    required property Lab lab
    required property Commands commands
    readonly property SweepPanel sweep: lab.sweep
    readonly property bool plain: lab.panels.presenting
    readonly property var kinds: [qsTr("Maximum of"), qsTr("Minimum of"), qsTr("Final value of"), qsTr("Mean of"), qsTr("Period of"), qsTr("Time until"),
                                  qsTr("Each value of"), qsTr("Equilibria in"), qsTr("Eigenvalues")]
    readonly property var subjects: Array.from(sweep.subjects)

    objectName: "sweepView"
    color: Theme.background

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        PanelHeading {
            Layout.fillWidth: true
            visible: !view.plain
            title: qsTr("Sweep")
            closeHint: qsTr("Back to the graphs (S)")
            onClosed: view.lab.panels.sweep = false

            Tick {
                objectName: "sweepLog"
                y: 3
                width: implicitWidth + 12
                visible: !view.sweep.plural
                text: qsTr("Log scale")
                checked: view.sweep.log
                onToggled: view.sweep.setLog(checked)
            }

            Tick {
                objectName: "sweepWrap"
                y: 3
                width: implicitWidth + 12
                visible: view.sweep.plural || view.sweep.wraps
                text: qsTr("Wrap angles")
                checked: view.sweep.wraps
                onToggled: view.sweep.setWraps(checked)
            }

            FlatButton { objectName: "exportSweep"; text: qsTr("Export…"); onClicked: view.commands.exportRequested(ExportForm.Sweep, 0) }
        }

        ColumnLayout {
            Layout.margins: 12
            Layout.bottomMargin: 0
            visible: !view.plain
            spacing: 5

            SweepRange { sweep: view.sweep; axis: 0; label: qsTr("Vary") }
            SweepRange { sweep: view.sweep; axis: 1; label: qsTr("and"); visible: !view.sweep.plural }

            RowLayout {
                spacing: 5

                Caption { Layout.preferredWidth: Theme.px(62); text: qsTr("Measure") }

                Dropdown {
                    objectName: "measureKind"
                    implicitHeight: Theme.px(28)
                    outlined: true
                    text: view.kinds[view.sweep.kind]
                    entries: view.kinds
                    current: view.sweep.kind
                    onChosen: index => view.sweep.setMeasure(index, view.sweep.subject)
                }

                ValueField {
                    objectName: "measureSubject"
                    Layout.fillWidth: true
                    implicitWidth: Theme.px(60)
                    implicitHeight: Theme.px(28)
                    rightPadding: Theme.px(28)
                    horizontalAlignment: TextInput.AlignLeft
                    shown: view.sweep.subject
                    Accessible.name: qsTr("A channel, a formula, an event or a condition")
                    onTyped: text => view.sweep.setMeasure(view.sweep.kind, text)

                    Dropdown {
                        objectName: "subjectMenu"
                        anchors.right: parent.right
                        implicitHeight: parent.height
                        visible: view.subjects.length > 0
                        iconName: "expand"
                        opensMenu: false
                        color: Theme.muted
                        hint: qsTr("Choose, or type a formula")
                        entries: view.subjects.map(subject => subject.label)
                        current: view.subjects.findIndex(subject => subject.name === view.sweep.subject)
                        onChosen: index => view.sweep.setMeasure(view.sweep.kind, view.subjects[index].name)
                    }
                }

                Caption { text: qsTr("within") }

                ValueField {
                    objectName: "until"
                    implicitWidth: unit === "s" ? Theme.px(58) : Theme.px(62) + unitWidth
                    implicitHeight: Theme.px(28)
                    shown: view.commands.editor.duration
                    unit: view.commands.editor.durationUnit
                    Accessible.name: qsTr("Duration")
                    onTyped: text => view.commands.editor.setDuration(text)
                }
            }
        }

        SweepItem {
            id: picture

            objectName: "sweepPicture"
            Layout.fillWidth: true
            Layout.fillHeight: true
            figure: view.lab.predicting ? null : view.sweep
            dark: Theme.dark
            strong: Theme.strong
            fontSize: Theme.smallText
            onLaidOut: pointer.read() // runs come in under a pointer at rest

            Rectangle {
                objectName: "presentRun"
                x: picture.marker.x - radius
                y: picture.marker.y - radius
                width: 2 * radius
                height: 2 * radius
                radius: Theme.px(7)
                color: Theme.body
                border { color: "black"; width: 2 }
            }

            MouseArea {
                id: pointer

                property int run: -1
                property string reading

                function read() {
                    run = containsMouse ? picture.runAt(mouseX, mouseY) : -1;
                    reading = view.sweep.describe(run);
                }

                function step(right: real, down: real) {
                    const here = picture.marker.x > 0 ? picture.marker : Qt.point(width / 2, height / 2);
                    const now = picture.runAt(here.x, here.y);
                    for (let pixels = 1; pixels < width; ++pixels) {
                        const next = picture.runAt(here.x + right * pixels, here.y + down * pixels);
                        if (next !== now)
                            return view.sweep.openRun(next);
                    }
                }

                anchors.fill: parent
                hoverEnabled: true
                activeFocusOnTab: true
                cursorShape: run >= 0 ? Qt.PointingHandCursor : Qt.ArrowCursor
                Accessible.role: Accessible.Chart
                Accessible.name: qsTr("Sweep")
                onContainsMouseChanged: read()
                onPositionChanged: read()
                onClicked: mouse => view.sweep.openRun(picture.runAt(mouse.x, mouse.y))
                Keys.onLeftPressed: step(-1, 0)
                Keys.onRightPressed: step(1, 0)
                Keys.onUpPressed: step(0, -1)
                Keys.onDownPressed: step(0, 1)

                FocusRing { anchors.margins: 1; visible: pointer.activeFocus }
            }
        }

        RowLayout {
            Layout.leftMargin: 14
            Layout.rightMargin: 10
            Layout.minimumHeight: Theme.px(36)
            spacing: 10

            // Apart from the layout: a second line would move the picture, and so change what the line says.
            Item {
                Layout.fillWidth: true

                Caption {
                    objectName: "sweepStatus"
                    anchors { left: parent.left; right: parent.right; verticalCenter: parent.verticalCenter }
                    text: view.lab.predicting ? "" : Theme.sentence(view.sweep.error) || pointer.reading || view.sweep.status
                    color: view.sweep.error ? Theme.warning : pointer.run >= 0 ? Theme.ink : Theme.muted
                    font.pixelSize: Theme.text - 1
                    wrapMode: Text.Wrap
                    maximumLineCount: 2
                    elide: Text.ElideRight
                }
            }

            ProgressLine { Layout.preferredWidth: Theme.px(110); visible: view.sweep.running; share: view.sweep.progress }

            FlatButton {
                objectName: "cancelSweep"
                implicitHeight: Theme.px(26)
                visible: view.sweep.running || (view.sweep.progress < 1 && view.sweep.status !== "")
                outlined: true
                text: view.sweep.running ? qsTr("Cancel") : qsTr("Start again")
                onClicked: view.sweep.running ? view.sweep.cancel() : view.sweep.restart()
            }
        }
    }

    Rule { height: parent.height }
}
