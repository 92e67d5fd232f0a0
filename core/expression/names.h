#pragma once

#include <string>
#include <string_view>

namespace clab {

/// The length of the name that a text starts with, or 0. Names are letters, Greek and accented ones too, digits,
/// subscripts and '_', and may be joined by dots.
std::size_t nameLength(std::string_view text);

/// As typed on any keyboard: "theta0_dot" for "θ̇₀".
std::string spelledOut(std::string_view name);

/// As a book prints it, where an underscore starts the subscript: "θ̇_0" for "theta0_dot".
std::string symbolFor(std::string_view name);
/// A symbol with one dot or two above its first letter.
std::string dotted(std::string symbol, int dots);

} // namespace clab
