#pragma once

#include "core/expression/expression.h"

#include <functional>
#include <string_view>

namespace clab {

/// Gives the meaning of a name in a formula, or throws InputError.
using NameLookup = std::function<Expression(const std::string&)>;

/// Reads a formula as people type it: `+ - * / ^`, the usual functions, `pi`, and `60deg` or `60°`.
/// Throws InputError.
Expression parseFormula(std::string_view text, const NameLookup& lookUp);

/// Two formulas with `=`, `>=` or `<=` between them.
struct Comparison {
    enum class Sign : std::uint8_t { Equal, AtLeast, AtMost };

    Expression left;
    Sign sign = Sign::Equal;
    Expression right;
};

/// Throws InputError.
Comparison parseComparison(std::string_view text, const NameLookup& lookUp);

/// Reads one finite number: a formula of constants, in which `0,5` is a decimal too. Throws InputError.
double parseValue(std::string_view text, const NameLookup& lookUp = {});

bool isFunctionName(std::string_view name);
std::vector<std::string> functionNames();
/// "sin" and the like, or nothing for an operation that is not written as a function.
std::string_view functionName(Operation operation);

} // namespace clab
