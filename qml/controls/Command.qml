import QtQuick
import QtQuick.Templates as T
import ConstraintLab

// An action with its key, and its line in the list of keys.
T.Action {
    id: command

    property string key
    property string help: text
    // As this system writes it, such as ⌘S.
    readonly property string keyText: spelling.nativeText
    readonly property Shortcut spelling: Shortcut { enabled: false; sequence: command.key }
    // The text field that has the focus, and needs its keys. In newer Qt, one with key handlers does not keep them by itself.
    property Item typedIn

    shortcut: typedIn && /^(.|Ctrl\+(Shift\+)?[ZYCV])$/.test(key) ? "" : key
    // This comes before the command's own handler, so a number that is still being typed is saved with the rest.
    onTriggered: (typedIn as ValueField)?.commit()
}
