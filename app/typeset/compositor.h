#pragma once

#include "app/style/typography.h"
#include "app/typeset/box.h"

namespace clab {

/// Puts pieces of mathematics together, in one size and colour.
struct Compositor {
    Compositor smaller() const { return {0.7 * em, color}; }

    Box upright(const QString& text) const { return Box::ofText(text, serifFont(qRound(em), false), color); }
    Box italic(const QString& text) const { return Box::ofText(text, serifFont(qRound(em), true), color); }

    /// `gap` is in ems, on both sides of the sign.
    Box between(Box left, const QString& sign, const Box& right, double gap) const;
    Box lowered(Box base, const Box& subscript) const;
    /// `overhang` is the width of a subscript, above which the exponent goes.
    Box raised(Box base, const Box& exponent, double overhang = 0) const;
    Box fraction(const Box& above, const Box& below) const;
    Box root(const Box& inside) const;
    Box bracketed(const Box& inside, const QString& open, const QString& close) const;
    /// With an arrow above it.
    Box vector(Box base) const;

    double rule() const { return 0.058 * em; }

    double em = 18;
    QColor color;
};

} // namespace clab
