#pragma once

#include "core/expression/vector.h"

namespace clab {

/// `value` while `condition` is positive, and no value otherwise.
inline Expression onlyIf(const Expression& condition, const Expression& value) {
    return ifPositive(condition, value, noValue);
}

inline Vector onlyIf(const Expression& condition, const Vector& value) {
    return {onlyIf(condition, value.x), onlyIf(condition, value.y), onlyIf(condition, value.z)};
}

/// 1 where `value` is exactly zero, else 0.
inline Expression isZero(const Expression& value) {
    return ifPositive(abs(value), 0, 1);
}

/// The part of `value` that lies beyond ±`reach`.
inline Expression beyond(const Expression& value, const Expression& reach) {
    return value - max(-reach, min(value, reach));
}

} // namespace clab
