pragma ComponentBehavior: Bound
import QtQuick
import ConstraintLab

// The names and the ticks of the axes of configuration space. `lines` are the axes themselves, for the 3D view.
Item {
    id: axes

    required property Lens lens
    required property Inventory inventory
    readonly property var used: Array.from([0, 1, 2]).filter(axis => inventory.axes[axis])
    readonly property var low: [inventory.low.x, inventory.low.y, inventory.low.z]
    readonly property var high: [inventory.high.x, inventory.high.y, inventory.high.z]
    readonly property real size: Math.max(...used.map(axis => high[axis] - low[axis]), Figures.tiny)
    readonly property var ticks: used.reduce((all, axis) => {
        const unit = inventory.unitLengths[axis];
        const step = unit * Figures.roundStep(size / unit / 6);
        for (let i = Math.ceil(low[axis] / step), count = 0; i * step <= high[axis] - 0.02 * size && count < 8; ++i, ++count)
            if (i !== 0)
                all.push({ "axis": axis, "value": i * step, "number": i * step / unit });
        return all;
    }, [])
    readonly property var lines: [
        ...used.map(axis => [along(axis, low[axis]), along(axis, high[axis])]),
        ...ticks.map(tick => [-1, 1].map(side => along(tick.axis, tick.value).plus(Qt.vector3d(tick.axis === 2 ? 1 : 0, 0, tick.axis === 2 ? 0 : 1).times(0.01 * side * size))))
    ].reduce((all, pair) => all.concat(pair), [])

    // The axes cross at the origin, or as near to it as the motion comes.
    function along(axis: int, value: real): vector3d {
        const [x, y, z] = Array.from([0, 1, 2]).map(other => other === axis ? value : Math.max(low[other], Math.min(0, high[other])));
        return Qt.vector3d(x, y, z);
    }

    visible: !Theme.bare

    Repeater {
        model: axes.ticks

        Pin {
            id: tick

            required property var modelData

            lens: axes.lens
            at: axes.along(modelData.axis, modelData.value)

            Caption {
                x: tick.modelData.axis === 2 ? -width - 8 : -width / 2
                y: tick.modelData.axis === 2 ? -height / 2 : 5
                text: Numbers.compact(tick.modelData.number, 6)
                color: Theme.muted
                font.pixelSize: Theme.smallText
            }
        }
    }

    Repeater {
        model: axes.used

        Pin {
            id: name

            required property int modelData

            lens: axes.lens
            at: axes.along(modelData, axes.high[modelData])

            SymbolCaption {
                id: symbol

                x: name.modelData === 2 ? -width / 2 : 6
                y: name.modelData === 2 ? -height : -height / 2
                symbol: axes.inventory.axes[name.modelData] ?? ""
                size: Theme.largeText
                italic: true
            }

            Caption {
                readonly property string unit: axes.inventory.axisUnits[name.modelData] ?? ""

                objectName: "axisUnit:" + name.modelData
                x: name.modelData === 2 ? symbol.x + symbol.width + 4 : Math.min(symbol.x, axes.width - name.x - width - 4)
                y: name.modelData === 2 ? symbol.y + (symbol.height - height) / 2 : symbol.y - height
                text: unit ? "(" + unit + ")" : ""
                color: Theme.muted
                font.pixelSize: Theme.text - 1
            }
        }
    }
}
