#include "app/typeset/compositor.h"

namespace clab {
namespace {

QString grouped(const QString& reading) {
    const bool isOneWord = std::ranges::all_of(reading, [](QChar c) { return c.isLetterOrNumber() || c.isMark(); });
    return isOneWord ? reading : "(" + reading + ")";
}

/// In the small digits that every font has, or else after a mark.
QString asScript(const QString& reading, QChar mark, QStringView digits) {
    QString small;
    for (const QChar c : reading) {
        if (c < '0' || c > '9')
            return mark + grouped(reading);
        small += digits[c.digitValue()];
    }
    return small;
}

} // namespace

Box Compositor::between(Box left, const QString& sign, const Box& right, double gap) const {
    Box middle = upright(sign);
    middle.reading = " " + sign + " ";
    return left.append(middle, gap * em).append(right, gap * em);
}

Box Compositor::lowered(Box base, const Box& subscript) const {
    base.reading += asScript(subscript.reading, '_', u"₀₁₂₃₄₅₆₇₈₉");
    base.place(subscript, {base.width, 0.2 * em});
    return base;
}

Box Compositor::raised(Box base, const Box& exponent, double overhang) const {
    base.reading += asScript(exponent.reading, '^', u"⁰¹²³⁴⁵⁶⁷⁸⁹");
    base.place(exponent, {base.width - overhang + 0.08 * em, std::min(-0.4 * em, 0.55 * em - base.ascent)});
    return base;
}

Box Compositor::fraction(const Box& above, const Box& below) const {
    const double axis = -0.35 * em; // level with a minus sign
    const double gap = 0.13 * em;
    Box box{std::max(above.width, below.width) + 0.3 * em};
    box.place(above, {(box.width - above.width) / 2, axis - gap - above.descent});
    box.place(below, {(box.width - below.width) / 2, axis + gap + below.ascent});
    box.strokes.push_back({{{0.05 * em, axis}, {box.width - 0.05 * em, axis}}, rule(), color});
    box.reading = "(" + grouped(above.reading) + "/" +
                  (below.reading.size() > 1 ? "(" + below.reading + ")" : below.reading) + ")";
    return box;
}

Box Compositor::root(const Box& inside) const {
    const double top = -inside.ascent - 0.08 * em;
    const double knee = inside.descent - 0.5 * em;
    Box box{inside.width + 0.75 * em, 0.1 * em - top};
    box.place(inside, {0.65 * em, 0});
    box.strokes.push_back(
        {{{0, knee + 0.1 * em}, {0.14 * em, knee}, {0.32 * em, inside.descent}, {0.58 * em, top}, {box.width, top}},
         rule(),
         color});
    box.reading = "√" + (inside.reading.size() > 1 ? "(" + inside.reading + ")" : inside.reading);
    return box;
}

Box Compositor::bracketed(const Box& inside, const QString& open, const QString& close) const {
    const auto bracket = [&](const QString& sign) {
        Box box = upright(sign);
        const double stretch = (inside.ascent + inside.descent) / em;
        if (stretch > 1.5) {
            box.texts[0].stretch = stretch;
            box.texts[0].at.setY(inside.descent - 0.2 * em * stretch);
        }
        return box;
    };
    return bracket(open).append(inside).append(bracket(close), 0.05 * em);
}

Box Compositor::vector(Box base) const {
    const QPointF tip(base.width + 0.12 * em, -base.ascent - 0.1 * em);
    base.strokes.push_back({{{0.12 * em, tip.y()}, tip}, rule(), color});
    base.strokes.push_back({{tip + QPointF(-0.14, -0.1) * em, tip, tip + QPointF(-0.14, 0.1) * em}, rule(), color});
    base.ascent += 0.22 * em;
    return base;
}

} // namespace clab
