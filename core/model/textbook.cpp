#include "core/model/textbook.h"

namespace clab {

Expression Textbook::symbol(std::string letter, const Expression& meaning, Idea idea) {
    m_meanings.emplace_back(Expression::symbol(std::move(letter)), meaning);
    return tint(m_meanings.back().first, idea);
}

Expression Textbook::tint(const Expression& term, Idea idea) {
    m_tints[term.id()] = {term, idea};
    return term;
}

void Textbook::section(Section which, const Expression& when) {
    m_section = which;
    m_when = when;
}

void Textbook::equal(const Expression& left, const Expression& right, std::string unit) {
    m_lines.push_back({m_section, left, Relation::Equal, right, std::move(unit), m_when});
}

void Textbook::atMost(const Expression& left, const Expression& right, std::string unit) {
    m_lines.push_back({m_section, left, Relation::AtMost, right, std::move(unit), m_when});
}

void Textbook::atLeast(const Expression& left, const Expression& right, std::string unit) {
    m_lines.push_back({m_section, left, Relation::AtLeast, right, std::move(unit), m_when});
}

Idea Textbook::ideaOf(const Expression& term) const {
    const auto found = m_tints.find(term.id());
    return found == m_tints.end() ? Idea::Neutral : found->second.second;
}

std::vector<Expression> Textbook::formulas() const {
    Substitution meaningOf(m_meanings);
    std::vector<Expression> all;
    for (const Line& line : m_lines)
        all.insert(all.end(), {meaningOf(line.left), meaningOf(line.right), line.when});
    return all;
}

} // namespace clab
