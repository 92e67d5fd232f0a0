#pragma once

#include "core/support/language.h"

#include <optional>
#include <string>
#include <string_view>

namespace clab {

/// A multiple of a unit, to write values in: "nm", "days", or "×10³⁰ kg" where none has a name.
struct Multiple {
    /// The one that suits values up to `largest`. For everyday sizes, and for 0, that is the unit itself.
    static Multiple fitting(const std::string& unit, double largest, const Wording& wording = userWording());

    std::string text; // translated
    double size = 1;  // in the unit itself
};

/// Whether a number is easily read without a prefix or a power of ten.
bool isEverydaySize(double value);

/// "×10⁻⁹".
std::string timesPowerOfTen(int exponent);

/// A number and the text of its unit: "12 N", "60°" or "3×10⁸ m/s".
std::string beforeUnit(const std::string& number, const std::string& unit, const Wording& wording = userWording());

/// What was typed before the name of a unit or of one of its multiples.
struct TypedQuantity {
    /// Nothing, if the text ends in no such name.
    static std::optional<TypedQuantity> in(std::string_view text, const std::string& unit);

    std::string_view number; // or a formula
    double size = 1;         // of the multiple
};

} // namespace clab
