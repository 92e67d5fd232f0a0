#pragma once

#include "core/mechanics/channel.h"

#include <QColor>

namespace clab {

/// The colours of a theme. Ideas that appear together differ for colour-blind eyes too (the hues are Okabe and Ito's),
/// and each has at least 3:1 contrast against the background.
struct Palette {
    static constexpr int ideaCount = static_cast<int>(Idea::Translational) + 1;

    /// `strong` is for a washed-out projector: nothing is left that is merely grey.
    static const Palette& of(bool dark, bool strong = false);

    /// For black-and-white print, where every idea is black.
    static const Palette& ofGrey();

    QColor color(Idea idea) const;
    /// A colour as this palette has it: itself, or its grey.
    QColor shown(const QColor& color) const;
    /// `share` of a colour, and the rest background.
    QColor faded(const QColor& full, double share) const;

    bool dark = false;
    QColor background; // of the scene and the graphs
    QColor panel;
    QColor line;
    QColor muted;
    QColor ink;
    QColor accent;
    QColor warning;
    bool grey = false;
};

/// From 0 to 765.
inline int contrastOf(QRgb a, QRgb b) {
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
}

} // namespace clab
