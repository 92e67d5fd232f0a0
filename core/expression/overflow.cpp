#include "core/expression/overflow.h"

#include "core/expression/traversal.h"

namespace clab {
namespace {

/// Past this, cosh and sinh are half an exponential to all digits, and their sixteenth powers are still numbers.
constexpr double largestExponent = 40;

} // namespace

std::optional<OverflowGuard::Scaled> OverflowGuard::scaledForm(const Expression& part) const {
    const Forms& first = m_known.at(part.operands().front().id());
    const Forms& second = m_known.at(part.operands().back().id());
    const Expression& x = first.plain;
    const auto exponential = [](const Expression& exponent) {
        return Scaled{exp(min(exponent, largestExponent)), max(exponent, largestExponent) - largestExponent};
    };
    if (part.operation() == Operation::Exp)
        return exponential(x);
    if (part.operation() == Operation::Power && x.isConstant() && x.value() > 0)
        return exponential(second.plain * log(x));
    if (part.operation() == Operation::Cosh || part.operation() == Operation::Sinh) {
        const Expression above = x - largestExponent;
        const Expression below = -largestExponent - x;
        return Scaled{part.withOperands({ifPositive(above, largestExponent, ifPositive(below, -largestExponent, x))}),
                      ifPositive(above, above, ifPositive(below, below, 0))};
    }
    if (!first.scaled && !second.scaled)
        return {};
    const Scaled a = first.scaled.value_or(Scaled{first.plain, 0});
    const Scaled b = second.scaled.value_or(Scaled{second.plain, 0});
    switch (part.operation()) {
    case Operation::Negate:
        return Scaled{-a.mantissa, a.shift};
    case Operation::Sqrt:
        return Scaled{sqrt(a.mantissa), a.shift / 2};
    case Operation::Multiply:
        return Scaled{a.mantissa * b.mantissa, a.shift + b.shift};
    case Operation::Divide:
        return Scaled{a.mantissa / b.mantissa, a.shift - b.shift};
    case Operation::Power:
        return Scaled{pow(a.mantissa, second.plain), a.shift * second.plain};
    case Operation::Add:
    case Operation::Subtract: {
        const Expression shift = max(a.shift, b.shift);
        return Scaled{part.withOperands({a.mantissa * exp(a.shift - shift), b.mantissa * exp(b.shift - shift)}), shift};
    }
    default:
        return {};
    }
}

OverflowGuard::Forms OverflowGuard::formsOf(const Expression& part) const {
    if (part.operands().empty())
        return {part, part, {}};
    std::vector<Expression> operands;
    bool changed = false;
    for (const Expression& operand : part.operands()) {
        operands.push_back(m_known.at(operand.id()).plain);
        changed = changed || operands.back().id() != operand.id();
    }
    Forms forms{part, changed ? part.withOperands(operands) : part, scaledForm(part)};

    const std::optional<Scaled>& first = m_known.at(part.operands().front().id()).scaled;
    const std::optional<Scaled>& second = m_known.at(part.operands().back().id()).scaled;
    const bool mayInvert = part.operation() == Operation::Power && !(operands[1].value() > 0);
    if (forms.scaled && ((part.operation() == Operation::Divide && second) || (mayInvert && first)))
        forms.plain = forms.scaled->mantissa * exp(forms.scaled->shift);
    else if (part.operation() == Operation::Log && first)
        forms.plain = log(first->mantissa) + first->shift;
    return forms;
}

Expression OverflowGuard::operator()(const Expression& formula) {
    visitOperandsFirst(
        formula, [this](const Expression& part) { return m_known.contains(part.id()); },
        [this](const Expression& part) { m_known.emplace(part.id(), formsOf(part)); });
    return m_known.at(formula.id()).plain;
}

} // namespace clab
