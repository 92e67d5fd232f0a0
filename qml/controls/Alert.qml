import QtQuick
import ConstraintLab

// What went wrong. A screen reader says it as it appears.
Caption {
    id: alert

    visible: text !== ""
    color: Theme.warning
    wrapMode: Text.Wrap
    Accessible.role: Accessible.AlertMessage
    Accessible.onNameChanged: {
        if (text)
            ScreenReader.announce(alert);
    }
}
