#include "app/typeset/typesetter.h"

#include "app/style/numbers.h"
#include "app/typeset/compositor.h"
#include "core/algebra/printing.h"

#include <numbers>

namespace clab {
namespace {

/// Sets expressions in one size and colour.
class Setter : public Compositor {
public:
    Setter(const Textbook& book, const Palette& palette, double size, const QColor& ink)
        : Compositor{size, ink}, m_book(book), m_palette(palette) {}

    Box set(const Expression& e) const {
        const Idea idea = m_book.ideaOf(e);
        return Setter(m_book, m_palette, em, idea == Idea::Neutral ? color : m_palette.color(idea)).setUntinted(e);
    }

    /// The terms of a sum, each but the first with its sign before it. One that is wider than `room` is broken up
    /// within its brackets.
    std::vector<Box> terms(const Expression& e, double room) const {
        if (e.operation() == Operation::Multiply && !isSquare(e) && bindingOf(e.operands()[1]) == Binding::Sum &&
            set(e).width > 1.5 * room) {
            std::vector<Box> inner = terms(e.operands()[1], room);
            inner.front() = atLeast(Binding::Product, e.operands()[0]).append(upright("(")).append(inner.front());
            inner.back().append(upright(")"));
            return inner;
        }
        const bool adds = e.operation() == Operation::Add;
        if ((!adds && e.operation() != Operation::Subtract) || m_book.ideaOf(e) != Idea::Neutral)
            return {set(e)};
        std::vector<Box> all = terms(e.operands()[0], room);
        all.push_back(between({}, adds ? "+" : "−", atLeast(Binding::Product, e.operands()[1]), 0.22));
        return all;
    }

private:
    Box setUntinted(const Expression& e) const {
        const std::vector<Expression>& x = e.operands();
        switch (e.operation()) {
        case Operation::Constant:
            return e.is(std::numbers::pi) ? symbol("π") : upright(powerText(e.value(), 6));
        case Operation::Symbol:
            return symbol(toQt(e.name()));
        case Operation::Negate:
            return upright("−").append(atLeast(Binding::Product, x[0]), 0.06 * em);
        case Operation::Add:
            return between(set(x[0]), "+", atLeast(Binding::Product, x[1]), 0.22);
        case Operation::Subtract:
            return between(set(x[0]), "−", atLeast(Binding::Product, x[1]), 0.22);
        case Operation::Multiply:
            return isSquare(e) ? power(x[0], 2) : product(x[0], x[1]);
        case Operation::Divide:
            return fraction(set(x[0]), set(x[1]));
        case Operation::Power:
            return power(x[0], x[1]);
        case Operation::Sqrt:
            return root(set(x[0]));
        case Operation::Abs:
            return bracketed(set(x[0]), "|", "|");
        default:
            return applied(e);
        }
    }

    Box symbol(const QString& name) const {
        Box letter = italic(name.section('_', 0, 0));
        const QString subscript = name.section('_', 1);
        if (subscript.isEmpty())
            return letter;
        return lowered(letter, subscript.size() == 1 && subscript[0].isLetter() ? smaller().italic(subscript)
                                                                                : smaller().upright(subscript));
    }

    Box atLeast(Binding needed, const Expression& e) const {
        return bindingOf(e) < needed ? bracketed(set(e), "(", ")") : set(e);
    }

    Box product(const Expression& a, const Expression& b) const {
        // A leading minus belongs to the whole product.
        Box left = leadingFactorOf(a).isConstant() ? set(a) : atLeast(Binding::Product, a);
        if (needsDot(a, b))
            return between(left, "·", atLeast(Binding::Product, b), 0.15);
        const Expression& next = leadingFactorOf(b);
        const bool roomy =
            isNamedFunction(isSquare(next) ? next.operands()[0] : next) || a.operation() == Operation::Divide;
        return left.append({.reading = " "}).append(atLeast(Binding::Product, b), (roomy ? 0.2 : 0.05) * em);
    }

    Box exponentOf(const Expression& e) const { return Setter(m_book, m_palette, smaller().em, color).set(e); }

    Box power(const Expression& base, const Expression& exponent) const {
        if (isNamedFunction(base) && exponent.is(2))
            return applied(base, true);
        const Box box = atLeast(Binding::Atom, base);
        return raised(
            box, exponentOf(exponent),
            base.operation() == Operation::Symbol ? box.width - symbol(toQt(base.name()).section('_', 0, 0)).width : 0);
    }

    Box applied(const Expression& function, bool isSquared = false) const {
        const auto [word, arguments] = WrittenFunction(function);
        Box name = upright(word == "sign" ? "sgn" : toQt(word));
        name = isSquared ? raised(name, exponentOf(2)) : name;
        if (arguments.size() == 1 && isPlainProduct(arguments[0]))
            return name.append({.reading = " "}).append(set(arguments[0]), 0.18 * em);
        Box list = word == "if" ? between(set(arguments[0]), ">", upright("0"), 0.22) : set(arguments[0]);
        for (std::size_t i = 1; i < arguments.size(); ++i)
            list.append(upright(",")).append(set(arguments[i]), 0.2 * em);
        return name.append(bracketed(list, "(", ")"));
    }

    const Textbook& m_book;
    const Palette& m_palette;
};

} // namespace

Box typeset(const Textbook& book, const Textbook::Line& line, const Palette& palette, int fontSize, double room) {
    const Setter setter(book, palette, fontSize, palette.ink);
    const QStringList signs{"=", "≤", "≥"};
    std::vector<Box> pieces = setter.terms(line.left, room);
    std::vector<Box> right = setter.terms(line.right, room);
    right.front() = setter.between({}, signs[static_cast<int>(line.relation)], right.front(), 0.3);
    pieces.insert(pieces.end(), right.begin(), right.end());

    std::vector<Box> rows(1);
    for (const Box& piece : pieces) {
        if (rows.back().width > 3 * fontSize && rows.back().width + piece.width > room)
            rows.push_back({1.0 * fontSize});
        rows.back().append(piece);
    }
    Box whole = rows.front();
    for (std::size_t i = 1; i < rows.size(); ++i) {
        whole.place(rows[i], {0, whole.descent + rows[i].ascent + 0.25 * fontSize});
        whole.reading += rows[i].reading;
    }
    return whole;
}

} // namespace clab
