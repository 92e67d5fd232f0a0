#include "core/expression/names.h"
#include "core/model_files/draft.h"

#include <algorithm>

namespace clab {
namespace {

/// In parts of a formula. A longer side is shown as "…".
constexpr double longestShown = 400;
constexpr std::size_t mostLines = 24;

class TextbookWriter {
public:
    explicit TextbookWriter(Draft& draft) : m_draft(draft), m_book(draft.show.textbook), m_letters({}) {
        // The channels of the freedoms come in pairs, and know their symbols.
        for (std::size_t i = 0; i < draft.system.coordinateCount(); ++i) {
            const Coordinate& q = draft.freedom(i).symbols;
            m_letters.bind(q.value, m_book.symbol(draft.system.channels().list()[2 * i].symbol, q.value));
            m_letters.bind(q.rate,
                           m_book.symbol(draft.system.channels().list()[2 * i + 1].symbol, q.rate, Idea::Velocity));
        }
        for (const TomlValue& entry : draft.root.entriesOf("definitions"))
            abbreviate(entry.key(), symbolFor(entry.key()));
        for (const TomlValue& point : draft.root.entriesOf("points"))
            for (const char* part : {".x", ".y", ".z", ".x_dot", ".y_dot", ".z_dot"})
                abbreviate(point.key() + part, symbolFor(point.key() + part));
    }

    void write() {
        m_book.section(Textbook::Section::Energy);
        m_book.equal(m_book.symbol("K", m_draft.system.kinetic(), Idea::Kinetic), kinetic(), "J");
        m_book.equal(m_book.symbol("U", m_draft.system.potential(), Idea::Potential), shown(m_draft.system.potential()),
                     "J");
        writeConstraints();
        writeForces();
        writeDefinitions();
    }

private:
    struct Abbreviation {
        Expression letter;
        Expression meaning;
    };

    void abbreviate(const std::string& name, const std::string& symbol) {
        const Expression meaning = m_draft.scope.meaningOf(name);
        if (meaning.operands().empty() || m_draft.scope.levelOf(meaning) == Level::Results)
            return;
        m_abbreviations.push_back({m_book.symbol(symbol, meaning), meaning});
        m_letters.bind(meaning, m_abbreviations.back().letter);
    }

    Expression limited(const Expression& written, const Expression& meaning) {
        m_written.push_back(m_draft.scope.lengthOf(written) > longestShown ? m_book.symbol("…", meaning) : written);
        return m_written.back();
    }

    Expression shown(const Expression& formula) { return limited(m_letters(formula), formula); }

    Expression kinetic() {
        Expression sum;
        for (const Draft::Site& site : m_draft.sites) {
            if (!site.mass)
                continue;
            const Vector v = m_draft.system.rate(site.at);
            const Expression squared = m_draft.system.coordinateCount() == 3
                                           ? m_letters(dot(v, v))
                                           : square(m_book.symbol("v_" + site.name, norm(v), Idea::Velocity));
            sum += m_letters(*site.mass) / 2 * squared;
        }
        return limited(sum + m_letters(m_draft.ownKinetic), m_draft.system.kinetic());
    }

    void writeConstraints() {
        m_book.section(Textbook::Section::Constraint);
        for (std::size_t c = 0; c < std::min(m_draft.rules.size(), mostLines); ++c) {
            const auto& [left, sign, right] = m_draft.rules[c].comparison;
            const auto line = sign == Comparison::Sign::Equal    ? &Textbook::equal
                              : sign == Comparison::Sign::AtMost ? &Textbook::atMost
                                                                 : &Textbook::atLeast;
            (m_book.*line)(shown(left), shown(right), "");
        }
    }

    /// Newton's law with multipliers, where it is short enough to be read.
    void writeForces() {
        constexpr std::size_t mostCoordinates = 6;
        if (!m_draft.ownKinetic.is(0) || m_draft.system.coordinateCount() > mostCoordinates)
            return;
        std::vector<Expression> multipliers;
        for (std::size_t c = 0; c < m_draft.rules.size(); ++c) {
            const Constraint& constraint = m_draft.system.constraints()[c];
            if (!constraint.slips().empty())
                return;
            multipliers.push_back(
                m_book.symbol("λ_" + constraint.name, constraint.reaction.multiplier, ideaOfConstraint(c)));
        }
        m_book.section(Textbook::Section::Motion);
        for (const Draft::Site& site : m_draft.sites) {
            for (std::size_t axis = 0; axis < 3 && site.mass; ++axis) {
                const std::size_t i = *site.freedoms.at(axis);
                const System::Freedom& freedom = m_draft.freedom(i);
                Expression force = shown(freedom.applied + freedom.drag -
                                         derivative(m_draft.system.potential(), freedom.symbols.value));
                for (std::size_t c = 0; c < multipliers.size(); ++c)
                    force += multipliers[c] * shown(m_draft.rules[c].row[i]);
                const std::string name =
                    m_draft.system.coordinateCount() == 3 ? std::string(1, "xyz"[axis]) : freedom.name;
                m_book.equal(shown(*site.mass) * m_book.symbol(symbolFor(name + "_ddot"), freedom.symbols.acceleration,
                                                               Idea::Acceleration),
                             force, "N");
            }
        }
    }

    /// Those that the lines so far use, and those that they use in turn.
    void writeDefinitions() {
        m_book.section(Textbook::Section::Definition);
        for (std::size_t lines = 0; lines < mostLines; ++lines) {
            const SymbolSet used(m_written);
            const auto next = std::find_if(m_abbreviations.begin(), m_abbreviations.end(),
                                           [&](const Abbreviation& a) { return used.contains(a.letter); });
            if (next == m_abbreviations.end())
                return;
            std::vector<Expression> operands;
            for (const Expression& operand : next->meaning.operands())
                operands.push_back(m_letters(operand));
            m_book.equal(next->letter, limited(next->meaning.withOperands(operands), next->meaning), "");
            m_abbreviations.erase(next);
        }
    }

    Draft& m_draft;
    Textbook& m_book;
    Substitution m_letters;
    std::vector<Abbreviation> m_abbreviations;
    std::vector<Expression> m_written;
};

} // namespace

void writeTextbook(Draft& draft) {
    TextbookWriter(draft).write();
}

} // namespace clab
