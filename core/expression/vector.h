#pragma once

#include "core/expression/expression.h"

#include <array>

namespace clab {

/// Three expressions: a point or a direction in space.
struct Vector {
    Expression x;
    Expression y;
    Expression z;
};

inline Vector operator+(const Vector& a, const Vector& b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

inline Vector operator-(const Vector& a, const Vector& b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}

inline Vector operator-(const Vector& a) {
    return {-a.x, -a.y, -a.z};
}

inline Vector operator*(const Expression& factor, const Vector& a) {
    return {factor * a.x, factor * a.y, factor * a.z};
}

inline Vector operator/(const Vector& a, const Expression& divisor) {
    return {a.x / divisor, a.y / divisor, a.z / divisor};
}

inline Expression dot(const Vector& a, const Vector& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Vector cross(const Vector& a, const Vector& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Expression norm(const Vector& a) {
    return sqrt(dot(a, a));
}

inline Vector unit(const Vector& a) {
    return a / norm(a);
}

/// Without its part along a unit vector.
inline Vector across(const Vector& a, const Vector& direction) {
    return a - dot(a, direction) * direction;
}

inline Vector ifPositive(const Expression& test, const Vector& then, const Vector& otherwise) {
    return {ifPositive(test, then.x, otherwise.x), ifPositive(test, then.y, otherwise.y),
            ifPositive(test, then.z, otherwise.z)};
}

/// Whether it is zero whatever its symbols are.
inline bool vanishes(const Vector& a) {
    return a.x.is(0) && a.y.is(0) && a.z.is(0);
}

inline std::array<Expression, 3> componentsOf(const Vector& a) {
    return {a.x, a.y, a.z};
}

/// With a function applied to each component.
template <typename Function>
Vector mapped(const Vector& a, Function&& function) {
    return {function(a.x), function(a.y), function(a.z)};
}

/// Turned about the z axis.
inline Vector turned(const Vector& a, const Expression& angle) {
    return {a.x * cos(angle) - a.y * sin(angle), a.x * sin(angle) + a.y * cos(angle), a.z};
}

} // namespace clab
