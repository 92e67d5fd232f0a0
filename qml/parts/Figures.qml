pragma Singleton
import QtQuick

// Points and turns that scenes share.
QtObject {
    readonly property real degrees: 180 / Math.PI
    // In place of a size of zero, which the 3D view cannot scale by.
    readonly property real tiny: 1e-30

    // 1, 2 or 5 times a power of ten, and at least `size`.
    function roundStep(size: real): real {
        const power = Math.pow(10, Math.floor(Math.log10(size)));
        return power * ([1, 2, 5].find(factor => factor * power >= size) ?? 10);
    }

    // In the xy plane, with angles from +x.
    function arc(radius: real, from: real, to: real): var {
        const count = Math.max(1, Math.ceil(Math.abs(to - from) / 0.07));
        const points = [];
        for (let i = 0; i <= count; ++i) {
            const angle = from + (to - from) * i / count;
            points.push(Qt.vector3d(radius * Math.cos(angle), radius * Math.sin(angle), 0));
        }
        return points;
    }

    function circle(radius: real): var {
        return arc(radius, 0, 2 * Math.PI);
    }

    // A spring of radius 1 from z = 0 to z = 1, with straight ends.
    function coil(turns: int): var {
        const count = 14 * turns;
        const wound = Array.from({ "length": count + 1 }, (_, i) => Qt.vector3d(Math.cos(i * Math.PI / 7), Math.sin(i * Math.PI / 7), 0.12 + 0.76 * i / count));
        return [Qt.vector3d(0, 0, 0), Qt.vector3d(0, 0, 0.1), ...wound, Qt.vector3d(0, 0, 0.9), Qt.vector3d(0, 0, 1)];
    }

   
// The turn that takes +z to a direction.
    function turnTo(direction: vector3d): quaternion {
        const length = direction.length();
        const size = Math.hypot(length + direction.z, direction.x, direction.y);
        if (size <= 1e-6 * length)
            return Qt.quaternion(0, 1, 0, 0);
        return Qt.quaternion((length + direction.z) / size, -direction.y / size, direction.x / size, 0);
    }

    function aboutZ(angle: real): quaternion {
        return Qt.quaternion(Math.cos(angle / 2), 0, 0, Math.sin(angle / 2));
    }

    function aboutY(angle: real): quaternion {
        return Qt.quaternion(Math.cos(angle / 2), 0, Math.sin(angle / 2), 0);
    }
}
