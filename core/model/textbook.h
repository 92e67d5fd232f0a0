#pragma once

#include "core/expression/calculus.h"
#include "core/mechanics/channel.h"

#include <map>

namespace clab {

/// A model's equations as a textbook writes them. They drive nothing: they are typeset, and both sides are evaluated
/// along the run, for live values and so that tests can check them.
class Textbook {
public:
    enum class Section : std::uint8_t { Constraint, Motion, Reaction, Multipliers, Energy, Definition };
    enum class Relation : std::uint8_t { Equal, AtMost, AtLeast };

    struct Line {
        Section section = Section::Motion;
        Expression left;
        Relation relation = Relation::Equal;
        Expression right;
        std::string unit;
        Expression when; // positive while the line holds
    };

    /// A letter that stands for a quantity of the run. An underscore starts a subscript.
    Expression symbol(std::string letter, const Expression& meaning, Idea idea = Idea::Neutral);
    /// Gives a term the colour of an idea, and returns it.
    Expression tint(const Expression& term, Idea idea);

    /// The lines that follow belong to this section, and hold while `when` is positive.
    void section(Section which, const Expression& when = 1);
    void equal(const Expression& left, const Expression& right, std::string unit);
    void atMost(const Expression& left, const Expression& right, std::string unit);
    void atLeast(const Expression& left, const Expression& right, std::string unit);

    const std::vector<Line>& lines() const { return m_lines; }
    Idea ideaOf(const Expression& term) const;

    /// For each line its left side, its right side and its condition, in the system's own symbols.
    std::vector<Expression> formulas() const;
    static constexpr std::size_t formulasPerLine = 3;

private:
    Bindings m_meanings;
    std::map<const void*, std::pair<Expression, Idea>> m_tints;
    std::vector<Line> m_lines;
    Section m_section = Section::Constraint;
    Expression m_when = 1;
};

} // namespace clab
