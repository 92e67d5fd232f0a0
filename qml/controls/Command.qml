import QtQuick
import QtQuick.Templates as T

// An action with its key, and its line in the list of keys.
T.Action {
    property string key
    property string help: text
    // A text field has the focus, and needs its keys. In newer Qt, one with key handlers does not keep them by itself.
    property bool typing

    shortcut: typing && /^(.|Ctrl\+(Shift\+)?[ZYCV])$/.test(key) ? "" : key
}
