#include "core/expression/calculus.h"

#include <algorithm>
#include <stdexcept>

namespace clab {
namespace {

/// The chain rule for `f`, given the rates `d` of its operands.
Expression chainRule(const Expression& f, const std::vector<Expression>& d) {
    const std::vector<Expression>& x = f.operands();
    switch (f.operation()) {
    case Operation::Negate:
        return -d[0];
    case Operation::Add:
        return d[0] + d[1];
    case Operation::Subtract:
        return d[0] - d[1];
    case Operation::Multiply:
        return x[0].id() == x[1].id() ? 2 * x[0] * d[0] : d[0] * x[1] + x[0] * d[1];
    case Operation::Divide:
        return (d[0] - f * d[1]) / x[1];
    case Operation::Power:
        return x[1] * pow(x[0], x[1] - 1) * d[0] + f * log(x[0]) * d[1];
    case Operation::Sin:
        return cos(x[0]) * d[0];
    case Operation::Cos:
        return -sin(x[0]) * d[0];
    case Operation::Tan:
        return (1 + square(f)) * d[0];
    case Operation::Asin:
        return d[0] / sqrt(1 - square(x[0]));
    case Operation::Acos:
        return -d[0] / sqrt(1 - square(x[0]));
    case Operation::Atan:
        return d[0] / (1 + square(x[0]));
    case Operation::Atan2:
        return (x[1] * d[0] - x[0] * d[1]) / (square(x[0]) + square(x[1]));
    case Operation::Sinh:
        return cosh(x[0]) * d[0];
    case Operation::Cosh:
        return sinh(x[0]) * d[0];
    case Operation::Tanh:
        return (1 - square(f)) * d[0];
    case Operation::Exp:
        return f * d[0];
    case Operation::Log:
        return d[0] / x[0];
    case Operation::Sqrt:
        return d[0] / (2 * f);
    case Operation::Abs:
        return sign(x[0]) * d[0];
    case Operation::IfPositive:
        return ifPositive(x[0], d[1], d[2]);
    case Operation::Call:
        throw std::logic_error(f.name() + " has no derivative");
    case Operation::Round:
    case Operation::Constant:
    case Operation::Symbol:
        break;
    }
    return 0;
}

Expression rateOf(const Expression& f, std::unordered_map<const void*, Expression>& known) {
    if (const auto found = known.find(f.id()); found != known.end())
        return found->second;
    std::vector<Expression> rates;
    rates.reserve(f.operands().size());
    for (const Expression& operand : f.operands())
        rates.push_back(rateOf(operand, known));
    const bool still = std::all_of(rates.begin(), rates.end(), [](const Expression& rate) { return rate.is(0); });
    return known.emplace(f.id(), still ? Expression(0) : chainRule(f, rates)).first->second;
}

} // namespace

Substitution::Substitution(const Bindings& replacements) {
    for (const auto& replacement : replacements)
        m_known.emplace(replacement.first.id(), replacement);
}

Expression Substitution::operator()(const Expression& expression) {
    if (const auto found = m_known.find(expression.id()); found != m_known.end())
        return found->second.second;
    std::vector<Expression> operands;
    bool changed = false;
    for (const Expression& operand : expression.operands()) {
        operands.push_back((*this)(operand));
        changed = changed || operands.back().id() != operand.id();
    }
    Expression result = changed ? expression.withOperands(std::move(operands)) : expression;
    m_known.emplace(expression.id(), std::pair(expression, result));
    return result;
}

Expression derivativeAlong(const Expression& expression, const Bindings& rates) {
    std::unordered_map<const void*, Expression> known;
    for (const auto& [symbol, rate] : rates)
        known.emplace(symbol.id(), rate);
    return rateOf(expression, known);
}

Expression derivative(const Expression& expression, const Expression& symbol) {
    return derivativeAlong(expression, {{symbol, 1}});
}

SymbolSet::SymbolSet(const std::vector<Expression>& expressions) {
    for (const Expression& expression : expressions)
        visit(expression);
}

void SymbolSet::visit(const Expression& expression) {
    if (m_nodes.insert(expression.id()).second)
        for (const Expression& operand : expression.operands())
            visit(operand);
}

} // namespace clab
