import QtQuick
import ConstraintLab

// A string of fixed length, which hangs in a curve when its ends are closer than that.
Line {
    property vector3d from
    property vector3d to
    property real length: 1

    // A parabola, pulled down by `sag` at its middle. It bows to one side too, so that an upright loop can be seen.
    function curve(sag: real): var {
        const chord = to.minus(from);
        const pull = Qt.vector3d(-0.3 * chord.z * Math.sign(chord.x || 1) / length * Math.min(1, 8 * Math.abs(chord.x) / length), 0, -1).times(4 * sag);
        return Array.from({ "length": 25 }, (_, i) => from.plus(chord.times(i / 24)).plus(pull.times(i / 24 * (1 - i / 24))));
    }

    function lengthOf(line: var): real {
        return line.reduce((sum, point, i) => i > 0 ? sum + point.minus(line[i - 1]).length() : 0, 0);
    }

    color: Theme.darkMetal
    thickness: 3
    points: {
        if (to.minus(from).length() > length * (1 - 1e-5))
            return [from, to];
        let [low, high] = [0, length / 2];
        for (let i = 0; i < 10; ++i) {
            if (lengthOf(curve((low + high) / 2)) < length)
                low = (low + high) / 2;
            else
                high = (low + high) / 2;
        }
        return curve(low);
    }
}
