#pragma once

#include "core/support/message.h"

#include <string>
#include <vector>

namespace clab {

/// The values that a parameter may take.
struct Range {
    /// Past these, a product of three would overflow or vanish.
    static constexpr double largest = 1e100;
    static constexpr double smallest = 1e-100;

    /// Throws InputError, naming `what` and the range.
    void check(const Argument& what, double value, const std::string& unit = {}) const;

    double low = -largest;
    double high = largest;
};

inline constexpr Range positive{Range::smallest, Range::largest};
inline constexpr Range nonNegative{0, Range::largest};

/// A number that a model takes, or a choice between words.
struct Parameter {
    std::string name;   // public and stable
    std::string label;  // for people
    std::string symbol; // an underscore starts a subscript
    std::string unit;
    double value = 0; // the default; for a choice, its place in `options`
    Range slider;
    Range valid;
    bool featured = false; // shown before "More"
    std::vector<std::string> options;
    bool applies = true;    // false for a choice that other choices make meaningless
    bool isDragged = false; // set by dragging a body in the scene, and listed nowhere else

    bool isChoice() const { return !options.empty(); }

    /// Throws InputError, naming the allowed range.
    void check(double candidate) const;

    /// The place of an option, whatever its letter case. Throws InputError.
    int optionIndex(const std::string& option) const;
};

} // namespace clab
