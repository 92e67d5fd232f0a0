#pragma once

#include "core/support/message.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace clab {

/// How a motion is stepped. All but the first are there to be compared with it, and the last follows the linear model.
struct Method {
    enum class Kind : std::uint8_t { Taylor, DormandPrince, RungeKutta4, Euler, Linear };
    static constexpr std::array<const char*, 5> kindNames{"taylor", "dopri5", "rk4", "euler", "linear"};

    /// From "taylor", "dopri5", "rk4:STEP", "euler:STEP" or "linear". Throws InputError.
    static Method parse(std::string_view text);
    std::string text() const;
    /// For people: "Euler, 10 ms".
    Message description() const;
    /// The same as a label that may be saved, and so in no user's language.
    std::string title() const { return description().text({}); }

    bool hasFixedStep() const { return kind == Kind::RungeKutta4 || kind == Kind::Euler; }
    bool operator==(const Method&) const = default;

    Kind kind = Kind::Taylor;
    double step = 0;
    /// Whether each step ends with a move back onto the constraints. A textbook's fixed steps do not, unless asked.
    bool projects = true;
};

} // namespace clab
