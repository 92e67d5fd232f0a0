#include "core/expression/bounds.h"

#include <initializer_list>
#include <numbers>

namespace clab {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr Bounds everything{-infinity, infinity};

/// Passes over NaN.
Bounds hull(std::initializer_list<double> values) {
    Bounds all;
    for (const double value : values)
        all = {std::fmin(all.low, value), std::fmax(all.high, value)};
    return all;
}

Bounds clipped(Bounds a, double low, double high) {
    return a.high < low || a.low > high ? Bounds() : Bounds{std::max(a.low, low), std::min(a.high, high)};
}

/// For an operation that is monotonic in each operand.
Bounds atCorners(Operation operation, Bounds a, Bounds b = {0, 0}) {
    if (a.isEmpty() || b.isEmpty())
        return {};
    return hull({compute(operation, a.low, b.low, 0), compute(operation, a.low, b.high, 0),
                 compute(operation, a.high, b.low, 0), compute(operation, a.high, b.high, 0)});
}

Bounds sizes(Bounds a) {
    return {a.contains(0) ? 0 : std::min(std::abs(a.low), std::abs(a.high)), a.magnitude()};
}

/// Whether `a` holds the angle `phase`, give or take whole periods.
bool reaches(Bounds a, double phase, double period) {
    return std::floor((a.high - phase) / period) >= std::ceil((a.low - phase) / period);
}

Bounds wave(Operation operation, Bounds a, double crest) {
    constexpr double turn = 2 * std::numbers::pi;
    const Bounds ends = atCorners(operation, a);
    return {reaches(a, crest + turn / 2, turn) ? -1 : ends.low, reaches(a, crest, turn) ? 1 : ends.high};
}

Bounds quotient(Bounds a, Bounds b) {
    if (b.isEmpty() || !b.contains(0) || (b.low == 0 && b.high == 0))
        return atCorners(Operation::Divide, a, b);
    // The sign of a zero at an end says from which side it is reached.
    return b.low == 0    ? atCorners(Operation::Divide, a, {0.0, b.high})
           : b.high == 0 ? atCorners(Operation::Divide, a, {b.low, -0.0})
                         : everything;
}

Bounds power(Bounds a, Bounds b) {
    const Bounds right = atCorners(Operation::Power, clipped(a, 0, infinity), b);
    if (b.low != b.high || b.low != std::round(b.low) || a.low >= 0)
        return right;
    const Bounds left = atCorners(Operation::Power, {a.low, std::min(a.high, -0.0)}, b);
    return hull({left.low, left.high, right.low, right.high});
}

Bounds choice(Bounds test, Bounds then, Bounds otherwise) {
    if (test.low > 0)
        return then;
    return test.high <= 0 ? otherwise : hull({then.low, then.high, otherwise.low, otherwise.high});
}

} // namespace

Bounds boundsOf(Operation operation, Bounds a, Bounds b, Bounds c) {
    constexpr double halfTurn = std::numbers::pi;
    if (a.isEmpty())
        return {};
    switch (operation) {
    case Operation::Add:
    case Operation::Subtract:
    case Operation::Multiply:
        return atCorners(operation, a, b);
    case Operation::Divide:
        return quotient(a, b);
    case Operation::Power:
        return power(a, b);
    case Operation::Negate:
    case Operation::Atan:
    case Operation::Sinh:
    case Operation::Tanh:
    case Operation::Exp:
    case Operation::Round:
    case Operation::Floor:
        return atCorners(operation, a);
    case Operation::Log:
    case Operation::Sqrt:
        return atCorners(operation, clipped(a, 0, infinity));
    case Operation::Asin:
    case Operation::Acos:
        return atCorners(operation, clipped(a, -1, 1));
    case Operation::Abs:
    case Operation::Cosh:
        return atCorners(operation, sizes(a));
    case Operation::Sin:
        return wave(operation, a, halfTurn / 2);
    case Operation::Cos:
        return wave(operation, a, 0);
    case Operation::Tan:
        return reaches(a, halfTurn / 2, halfTurn) ? everything : atCorners(operation, a);
    case Operation::Atan2:
        return a.contains(0) && a.low < a.high && b.low <= 0 ? Bounds{-halfTurn, halfTurn} : atCorners(operation, a, b);
    case Operation::IfPositive:
        return choice(a, b, c);
    case Operation::Constant:
    case Operation::Symbol:
    case Operation::Call:
        break;
    }
    return everything;
}

} // namespace clab
