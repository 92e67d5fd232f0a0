#pragma once

#include "core/expression/expression.h"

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

/// Turned about the z axis.
inline Vector turned(const Vector& a, const Expression& angle) {
    return {a.x * cos(angle) - a.y * sin(angle), a.x * sin(angle) + a.y * cos(angle), a.z};
}

} // namespace clab
