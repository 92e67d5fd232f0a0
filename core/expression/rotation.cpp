#include "core/expression/rotation.h"

namespace clab {

Turn operator*(const Turn& a, const Turn& b) {
    return {a.w * b.w - dot(a.axis, b.axis), a.w * b.axis + b.w * a.axis + cross(a.axis, b.axis)};
}

Turn about(const Vector& axis, const Expression& angle) {
    return {cos(angle / 2), sin(angle / 2) * axis};
}

Turn aboutX(const Expression& angle) {
    return about({1, 0, 0}, angle);
}

Turn aboutY(const Expression& angle) {
    return about({0, 1, 0}, angle);
}

Turn aboutZ(const Expression& angle) {
    return about({0, 0, 1}, angle);
}

Turn towards(const Vector& direction) {
    const Expression aside = sqrt(square(direction.x) + square(direction.y));
    return about(ifPositive(aside, Vector{-direction.y, direction.x, 0} / aside, {1, 0, 0}), atan2(aside, direction.z));
}

Axes Axes::of(const Turn& turn) {
    const auto& [x, y, z] = turn.axis;
    const Vector twice = 2 * turn.axis;
    const Vector w = turn.w * twice;
    const Expression xx = x * twice.x, yy = y * twice.y, zz = z * twice.z;
    const Expression xy = x * twice.y, yz = y * twice.z, zx = z * twice.x;
    const Axes axes{
        {1 - (yy + zz), xy + w.z, zx - w.y}, {xy - w.z, 1 - (zz + xx), yz + w.x}, {zx + w.y, yz - w.x, 1 - (xx + yy)}};
    // A right angle should leave zeros, which every formula made of these is spared.
    const auto exact = [](const Expression& entry) {
        const bool isWhole = entry.isConstant() && std::abs(entry.value() - std::round(entry.value())) < 5e-16;
        return isWhole ? Expression(std::round(entry.value()) + 0.0) : entry;
    };
    return {mapped(axes.x, exact), mapped(axes.y, exact), mapped(axes.z, exact)};
}

std::array<Vector, 2> tangentsOf(const Vector& normal, const Expression& side) {
    const auto& [x, y, z] = normal;
    const Expression sign = ifPositive(side, 1, -1);
    const Expression a = -1 / (sign + z);
    const Expression b = x * y * a;
    return {Vector{1 + sign * square(x) * a, sign * b, -sign * x}, Vector{b, sign + square(y) * a, -y}};
}

} // namespace clab
