#pragma once

#include "core/expression/expression.h"

#include <functional>
#include <optional>

namespace clab {

/// Gives the name under which a part of a formula is typed, or nothing for one that is written out.
using TypedName = std::function<std::optional<std::string>(const Expression&)>;

/// In the syntax of model files.
std::string formulaText(const Expression& formula, const TypedName& nameOf);
/// The names of its symbols are letters, in which an underscore starts a subscript.
std::string latexOf(const Expression& formula);
/// A sentence, with what LaTeX would take for commands escaped, and its Greek letters and signs as mathematics.
std::string latexOfText(std::string_view text);
/// As it can be typed: "theta_1_dot" for "θ̇_1".
std::string typedNameFor(std::string_view letter);

// What all who print a formula must agree on.

/// How tightly the outermost operation of a formula holds together.
enum class Binding : std::uint8_t { Sum, Product, Atom };

Binding bindingOf(const Expression& formula);
const Expression& leadingFactorOf(const Expression& formula);
bool isSquare(const Expression& formula);
/// Whether it is written as a name before its arguments.
bool isNamedFunction(const Expression& formula);
/// Such as Ωt, which needs no brackets after "sin".
bool isPlainProduct(const Expression& formula);
/// Whether two factors would run into each other without a dot between them.
bool needsDot(const Expression& left, const Expression& right);

/// A function as it is written. Of a choice, that is `sign`, `min`, `max`, or `if` with a test that must be positive.
struct WrittenFunction {
    explicit WrittenFunction(const Expression& formula);

    std::string name;
    std::vector<Expression> arguments;
};

} // namespace clab
