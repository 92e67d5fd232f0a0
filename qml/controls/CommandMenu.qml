import QtQuick
import ConstraintLab

// A menu of commands, each with a `text` and a function to `run`. Entries that are false are left out.
Dropdown {
    property var commands: []
    readonly property var offered: commands.filter(command => command)

    entries: offered.map(command => command.text)
    onChosen: index => offered[index].run()
}
