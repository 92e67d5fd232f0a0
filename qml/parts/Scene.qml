import QtQuick
import ConstraintLab

// The base of every model's scene.
Item {
    required property Stage stage
    // While a class predicts, nothing that gives the result away is shown.
    property bool predicting: false
    // The first run, now.
    readonly property moment now: stage.lead.now

    function shows(layer: string): bool {
        return Array.from(stage.shownLayers).includes(layer);
    }
}
