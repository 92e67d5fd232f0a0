import QtQuick
import QtQuick3D
import ConstraintLab

// Where a point of the model has been, up to now; or, with `eventsOnly`, dots where it was at each event.
Model {
    id: trail

    required property Stage stage
    required property RunView run
    required property string point
    property bool eventsOnly: false
    property color color: run.isGhost ? Theme.ghost : stage.runs.length > 1 && run.lane.length() === 0 ? Theme.applied : Theme.position
    property real thickness: eventsOnly ? 7 : 2.6
    property real fade: 2 // seconds of playing at the usual pace, until it is at its faintest
    property real faintest: 0.3

    visible: Array.from(stage.shownLayers).includes("trail")

    geometry: TrailGeometry {
        run: trail.run
        point: trail.point
        eventsOnly: trail.eventsOnly
    }

    materials: LineMaterial {
        paint: Theme.paint(trail.color, 1)
        thickness: trail.thickness * (Theme.strong ? 1.5 : 1)
        head: trail.run.elapsed
        fade: trail.fade
        faintest: trail.faintest
    }
}
