import QtQuick
import ConstraintLab

// Holds flat items at a point of the scene.
Item {
    id: pin

    required property Lens lens
    required property vector3d at

    function follow() {
        if (!lens)
            return;
        const place = lens.project(at);
        visible = place.x >= 0 && place.x <= lens.size.width && place.y >= 0 && place.y <= lens.size.height;
        if (visible) {
            x = Math.round(place.x);
            y = Math.round(place.y);
        }
    }

    Component.onCompleted: follow()
    onAtChanged: follow()

    Connections {
        target: pin.lens

        function onChanged() {
            pin.follow();
        }
    }
}
