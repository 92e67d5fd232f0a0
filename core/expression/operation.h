#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

namespace clab {

/// The value of a channel that has none at this moment.
inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

enum class Operation : std::uint8_t {
    Constant,
    Symbol,
    Call,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Atan2,
    Sinh,
    Cosh,
    Tanh,
    Exp,
    Log,
    Sqrt,
    Abs,
    Round,
    Floor,
    IfPositive,
};

/// Whether its rate follows from the chain rule, as for the sine, and not from arithmetic or a choice.
inline bool isFunction(Operation operation) {
    return operation >= Operation::Power && operation <= Operation::Abs;
}

/// What each operation means, shared by constant folding and by the tape.
inline double compute(Operation operation, double a, double b, double c) {
    switch (operation) {
    case Operation::Negate:
        return -a;
    case Operation::Add:
        return a + b;
    case Operation::Subtract:
        return a - b;
    case Operation::Multiply:
        return a * b;
    case Operation::Divide:
        return a / b;
    case Operation::Power:
        return std::pow(a, b);
    case Operation::Sin:
        return std::sin(a);
    case Operation::Cos:
        return std::cos(a);
    case Operation::Tan:
        return std::tan(a);
    case Operation::Asin:
        return std::asin(a);
    case Operation::Acos:
        return std::acos(a);
    case Operation::Atan:
        return std::atan(a);
    case Operation::Atan2:
        return std::atan2(a, b);
    case Operation::Sinh:
        return std::sinh(a);
    case Operation::Cosh:
        return std::cosh(a);
    case Operation::Tanh:
        return std::tanh(a);
    case Operation::Exp:
        return std::exp(a);
    case Operation::Log:
        return std::log(a);
    case Operation::Sqrt:
        return std::sqrt(a);
    case Operation::Abs:
        return std::abs(a);
    case Operation::Round:
        return std::round(a);
    case Operation::Floor:
        return std::floor(a);
    case Operation::IfPositive:
        if (std::isnan(a))
            return noValue;
        return a > 0 ? b : c;
    case Operation::Constant:
    case Operation::Symbol:
    case Operation::Call:
        break;
    }
    return noValue;
}

} // namespace clab
