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
        for (const Channel& channel : draft.system.channels().list())
            if (channel.formula.operation() == Operation::Symbol && channel.idea <= Idea::Spin)
                m_named.emplace_back(channel.formula,
                                     m_book.symbol(channel.symbol, channel.formula,
                                                   channel.idea == Idea::Position ? Idea::Neutral : channel.idea));
        m_letters = Substitution(m_named);
        for (const TomlValue& entry : draft.root.entriesOf("definitions"))
            abbreviate(entry.key(), symbolFor(entry.key()));
        for (const TomlValue& point : draft.root.entriesOf("points"))
            for (const char* part : {".x", ".y", ".z", ".x_dot", ".y_dot", ".z_dot"})
                abbreviate(point.key() + part, symbolFor(point.key() + part));
    }

    void write() {
        m_book.section(Textbook::Section::Energy);
        m_book.equal(m_book.symbol("K", m_draft.system.kinetic(), Idea::Kinetic), kinetic(), "J");
        m_book.equal(m_book.symbol("U", m_draft.system.potential(), Idea::Potential), potential(), "J");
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
        const bool isAlone =
            std::ranges::count_if(m_draft.assembly.bodies, [](const Body& body) { return body.mass.has_value(); }) == 1;
        for (const Body& body : m_draft.assembly.bodies) {
            if (!body.mass)
                continue;
            const Vector& v = body.velocity;
            const std::string of = isAlone ? "" : "_" + body.name;
            sum += m_letters(*body.mass) / 2 *
                   (isAlone && body.isFree ? m_letters(dot(v, v))
                                           : square(m_book.symbol("v" + of, norm(v), Idea::Velocity)));
            if (const Expression squared = dot(body.spin, body.spin); !squared.is(0)) // about the axis of the moment
                sum += m_book.symbol(
                           "I" + of,
                           ifPositive(squared, dot(body.ownSpin, body.inertia.toSpace(body.ownSpin)) / squared, 0)) /
                       2 * square(m_book.symbol("ω" + of, sqrt(squared), Idea::Spin));
        }
        return limited(sum + m_letters(m_draft.ownKinetic), m_draft.system.kinetic());
    }

    Expression potential() {
        Expression sum;
        for (const Body& body : m_draft.assembly.bodies) {
            const Vector at = body.centre;
            sum = body.mass ? sum - m_letters(*body.mass) * dot(m_draft.assembly.gravity, mapped(at, m_letters)) : sum;
        }
        for (const Spring& spring : m_draft.parts.springs)
            sum +=
                m_letters(spring.plan.stiffness) / 2 * square(m_book.symbol("Δl_" + spring.plan.name, spring.stretch));
        for (const Joint& joint : m_draft.parts.joints)
            sum += m_letters(joint.plan.stiffness) / 2 * square(m_book.symbol("q_" + joint.plan.name, joint.motion));
        return limited(sum + m_letters(m_draft.ownPotential), m_draft.system.potential());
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
        const auto isFreeParticle = [](const Body& body) { return body.isFree && body.isParticle(); };
        if (!m_draft.ownKinetic.is(0) || !m_draft.system.gyroscopic().is(0) ||
            m_draft.system.coordinateCount() > mostCoordinates ||
            m_draft.rules.size() < m_draft.system.constraints().size() ||
            !std::ranges::all_of(m_draft.assembly.bodies, isFreeParticle))
            return;
        std::vector<Expression> multipliers;
        for (std::size_t c = 0; c < m_draft.rules.size(); ++c) {
            const Constraint& constraint = m_draft.constraintOf(c);
            if (!constraint.friction.slips.empty())
                return;
            multipliers.push_back(
                m_book.symbol("λ_" + constraint.name, constraint.reaction.multiplier, ideaOfConstraint(c)));
        }
        m_book.section(Textbook::Section::Motion);
        for (const Draft::Site& site : m_draft.sites) {
            for (std::size_t axis = 0; axis < 3 && site.isParticle(); ++axis) {
                if (!site.freedoms.at(axis))
                    continue;
                const std::size_t i = *site.freedoms.at(axis);
                const System::Freedom& freedom = m_draft.freedom(i);
                Expression force = shown(freedom.applied + freedom.drag -
                                         derivative(m_draft.system.potential(), freedom.symbols.value));
                for (std::size_t c = 0; c < multipliers.size(); ++c)
                    force += multipliers[c] * shown(m_draft.rules[c].row[i]);
                const std::string name =
                    m_draft.assembly.bodies.size() == 1 ? std::string(1, "xyz"[axis]) : freedom.name;
                m_book.equal(shown(*site.body->mass) * m_book.symbol(symbolFor(name + "_ddot"),
                                                                     freedom.symbols.acceleration, Idea::Acceleration),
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
    Bindings m_named;
    Substitution m_letters;
    std::vector<Abbreviation> m_abbreviations;
    std::vector<Expression> m_written;
};

} // namespace

void writeTextbook(Draft& draft) {
    TextbookWriter(draft).write();
}

} // namespace clab
