import QtQuick
import QtQuick.Templates as T
import ConstraintLab

// A menu of the actions that are enabled. Entries that come and go, such as files, stand before the one at `itemsAt`.
Dropdown {
    property list<T.Action> actions
    property list<string> items
    property int itemsAt: offered.length
    readonly property var offered: Array.from(actions).filter(action => action.enabled)

    signal itemChosen(int index)

    entries: {
        const texts = offered.map(action => action.text);
        return [...texts.slice(0, itemsAt), ...Array.from(items), ...texts.slice(itemsAt)];
    }
    onChosen: index => {
        if (index >= itemsAt && index < itemsAt + items.length)
            itemChosen(index - itemsAt);
        else
            offered[index < itemsAt ? index : index - items.length].trigger();
    }
}
