#pragma once

#include "core/scene/scene.h"

namespace clab {

/// What a scene needs to know of fonts and of the user's way of writing numbers.
class Lettering {
public:
    /// The sizes that a changing quantity takes, in its unit.
    struct Range {
        std::string unit;
        double largest = 0;
        double noise = 0;
        double beside = 0; // the largest of those that it should be easy to compare with
    };

    virtual ~Lettering() = default;

    virtual double textWidth(const std::string& text, double size, bool bold) const = 0;
    virtual double symbolWidth(const std::string& symbol, double size) const = 0;
    /// With a unit and a count of digits that stay while the value changes.
    virtual std::string steady(double value, const Range& range) const = 0;
    /// One value by itself, with up to `digits` digits.
    virtual std::string compact(double value, const std::string& unit, int digits) const = 0;

    /// Of the box that a label needs.
    Vec2 sizeOf(const Overlay::Label& label) const {
        using Label = Overlay::Label;
        double width = textWidth(label.text, label.size, label.symbol.empty() && label.face == Label::Face::Bold);
        if (!label.symbol.empty())
            width += symbolWidth(label.symbol, label.size) + (label.text.empty() ? 0 : Label::spacing * label.size);
        return {width + 2 * Label::padding * label.size, 1.4 * label.size};
    }
};

} // namespace clab
