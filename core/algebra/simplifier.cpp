#include "core/algebra/simplifier.h"

#include <algorithm>

namespace clab {
namespace {

// In terms. All of it takes about a third of a second.
constexpr std::size_t workForOne = 60'000;
constexpr std::size_t workForAll = 600'000;
constexpr std::size_t shortEnough = 3;

} // namespace

Simplifier::Simplifier(Atoms::TraitsOf traitsOf, Factoring::NameRoot nameRoot)
    : m_atoms(std::move(traitsOf)), m_factoring(m_atoms, std::move(nameRoot)), m_workLeft(workForAll) {}

Expression Simplifier::by(Expansion& expansion, const Expression& formula, Form form) {
    Sum sum = contracted(expansion(formula), m_atoms, expansion);
    if (form == Form::Equation && sum.size() > 0) {
        Monomial common = sum.commonPowers();
        std::erase_if(common, [this](const auto& power) {
            return m_atoms[power.first].role != Role::Parameter || m_atoms[power.first].value == 0;
        });
        sum = scaled(sum, 1 / sum.content(), raised(common, -1));
    }
    m_hasRoots = std::ranges::any_of(sum.terms, [this](const auto& term) {
        return std::ranges::any_of(
            term.first, [this](const auto& power) { return m_atoms[power.first].kind == Atom::Kind::Group; });
    });
    if (form == Form::Shortest)
        return m_factoring(sum);
    return m_factoring.collected(sum, form == Form::Collected && m_atoms.roleOf(sum) == Role::Acceleration);
}

Expression Simplifier::whole(const Expression& formula, Form form) {
    std::optional<Expression> best;
    double length = 0;
    for (Expansion& expansion : m_expansions) {
        const std::size_t allowed = std::min(workForOne, m_workLeft);
        m_atoms.allow(allowed);
        try {
            const Expression written = by(expansion, formula, form);
            // Brackets that repeat those under a root are worth a little length, and any others are not.
            const double handicap = &expansion != m_expansions.data() ? 1 : m_hasRoots ? 0.85 : 1.01;
            if (const double own = handicap * static_cast<double>(lengthOf(written)); !best || own < length) {
                best = written;
                length = own;
            }
        } catch (const TooLong&) { // NOLINT(bugprone-empty-catch): the other way may do
        }
        m_workLeft -= allowed - m_atoms.allowed();
        if (best ? lengthOf(*best) <= shortEnough : m_atoms.allowed() == 0)
            break;
    }
    if (!best)
        throw TooLong();
    return *best;
}

Expression Simplifier::bySummands(const Expression& formula) {
    std::vector<Expression> terms;
    for (std::vector<std::pair<Expression, bool>> open{{formula, false}}; !open.empty();) {
        const auto [part, isNegated] = open.back();
        open.pop_back();
        const Operation operation = part.operation();
        if (operation == Operation::Add || operation == Operation::Subtract)
            open.insert(open.end(), {{part.operands()[1], isNegated != (operation == Operation::Subtract)},
                                     {part.operands()[0], isNegated}});
        else if (operation == Operation::Negate)
            open.emplace_back(part.operands()[0], !isNegated);
        else
            terms.push_back(whole(isNegated ? -part : part, Form::Shortest));
    }
    return sumOf(terms);
}

Expression Simplifier::operator()(const Expression& formula, Form form) {
    if (form != Form::Summands && form != Form::Kinetic)
        return whole(formula, form);
    Expression apart = bySummands(formula);
    try {
        const Expression together = whole(formula, Form::Collected);
        return 10 * lengthOf(together) <= (form == Form::Kinetic ? 10 : 8) * lengthOf(apart) ? together : apart;
    } catch (const TooLong&) {
        return apart;
    }
}

} // namespace clab
