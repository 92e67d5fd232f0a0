import QtQuick

// A panel that is made when it is first shown, so that the window starts sooner.
Loader {
    required property url file
    // The panel's required properties.
    required property var given

    onVisibleChanged: {
        if (visible && !item)
            setSource(file, given);
    }
    Component.onCompleted: visibleChanged()
}
