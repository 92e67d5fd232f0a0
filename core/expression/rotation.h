#pragma once

#include "core/expression/vector.h"

namespace clab {

/// A unit quaternion.
struct Turn {
    Expression w = 1;
    Vector axis;
};

/// `b`, and then `a`; or `a`, and then `b` about the axes that `a` has turned.
Turn operator*(const Turn& a, const Turn& b);
/// About a unit vector.
Turn about(const Vector& axis, const Expression& angle);
Turn aboutX(const Expression& angle);
Turn aboutY(const Expression& angle);
Turn aboutZ(const Expression& angle);
/// The shortest one that takes z to a unit vector. To −z, it is about x.
Turn towards(const Vector& direction);

/// The axes of a frame, as seen from space: the columns of a rotation matrix.
struct Axes {
    static Axes of(const Turn& turn);

    Vector toSpace(const Vector& own) const { return own.x * x + own.y * y + own.z * z; }
    Vector toOwn(const Vector& inSpace) const { return {dot(x, inSpace), dot(y, inSpace), dot(z, inSpace)}; }
    /// Axes that are given in these.
    Axes toSpace(const Axes& own) const { return {toSpace(own.x), toSpace(own.y), toSpace(own.z)}; }

    Vector x{1, 0, 0};
    Vector y{0, 1, 0};
    Vector z{0, 0, 1};
};

/// Two unit vectors that make right-handed axes with a third. They are smooth for as long as `side` keeps its sign, and
/// have a value unless the third points exactly along z against that sign. Duff and others, J. Comput. Graph. Tech. 6
/// (2017) 1.
std::array<Vector, 2> tangentsOf(const Vector& normal, const Expression& side);

} // namespace clab
