#include "core/model/textbook.h"

#include "core/algebra/printing.h"

namespace clab {

Expression Textbook::symbol(std::string letter, const Expression& meaning, Idea idea) {
    m_meanings.emplace_back(Expression::symbol(std::move(letter)), meaning);
    return tint(m_meanings.back().first, idea);
}

Expression Textbook::term(const Expression& written, const Expression& meaning) {
    return m_meanings.emplace_back(written, meaning).first;
}

Expression Textbook::name(const Expression& term, std::string typed) {
    m_names[term.id()] = {term, std::move(typed)};
    return term;
}

void Textbook::nameAfter(const std::vector<Channel>& channels) {
    for (const auto& [letter, meaning] : m_meanings)
        for (const Channel& channel : channels)
            if (channel.formula.id() == meaning.id())
                m_names.try_emplace(letter.id(), letter, channel.name);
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

std::string Textbook::formulaOf(const Expression& written) const {
    return formulaText(written, [this](const Expression& part) {
        const auto found = m_names.find(part.id());
        return found == m_names.end() ? std::nullopt : std::optional(found->second.second);
    });
}

std::string Textbook::formulaOf(const Line& line) const {
    constexpr std::array signs{" = ", " <= ", " >= "};
    return formulaOf(line.left) + signs.at(static_cast<std::size_t>(line.relation)) + formulaOf(line.right);
}

std::string Textbook::latexOf(const Line& line, bool isAligned) {
    constexpr std::array signs{"= ", "\\le ", "\\ge "};
    return clab::latexOf(line.left) + (isAligned ? " &" : " ") + signs.at(static_cast<std::size_t>(line.relation)) +
           clab::latexOf(line.right);
}

std::vector<Expression> Textbook::formulas() const {
    Substitution meaningOf(m_meanings);
    std::vector<Expression> all;
    for (const Line& line : m_lines)
        all.insert(all.end(), {meaningOf(line.left), meaningOf(line.right), line.when});
    return all;
}

} // namespace clab
