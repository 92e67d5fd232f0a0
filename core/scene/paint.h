#pragma once

#include "core/mechanics/channel.h"

#include <optional>
#include <variant>

namespace clab {

/// The colours of a theme that stand for no idea.
enum class Material : std::uint8_t { Background, Panel, Rule, Muted, Ink, Metal, DarkMetal, Body, Mark, Ghost, Shadow };

/// A colour by its meaning. The theme gives it its value.
struct Paint {
    using Hue = std::variant<Material, Idea>;

    Hue hue = Material::Muted;
    double share = 1;          // the rest is `ground`,
    std::optional<Hue> ground; // or else see-through

    bool is(Hue other) const { return hue == other; }
    bool operator==(const Paint&) const = default;
};

} // namespace clab
