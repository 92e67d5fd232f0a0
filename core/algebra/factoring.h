#pragma once

#include "core/algebra/atoms.h"

namespace clab {

/// Writes sums as a textbook would: collected by their rates, with common factors drawn out, and as squares. It tries
/// a few ways to group the terms, and keeps the shortest. Throws TooLong.
class Factoring {
public:
    /// Gives the symbol that stands for the root of a formula.
    using NameRoot = std::function<Expression(const Expression&)>;

    Factoring(Atoms& atoms, NameRoot nameRoot) : m_atoms(atoms), m_nameRoot(std::move(nameRoot)) {}

    Expression operator()(const Sum& sum);
    /// With its common factors left in each term, as an equation of motion has them.
    Expression collected(const Sum& sum, bool onlyByRates);

private:
    struct Factor {
        Expression base;
        double exponent = 1;
        std::tuple<int, int, int> place; // in its product
    };
    using IsOuter = std::function<bool(int)>;

    Expression shortest(const Sum& sum);
    Expression termByTerm(const Sum& sum);
    std::optional<Expression> grouped(const Sum& sum, const IsOuter& isOuter);
    std::vector<IsOuter> groupings(const Sum& sum) const;
    std::optional<Sum> squareRootOf(const Sum& sum) const;
    /// Of the sums, each without its common factor.
    Expression productOf(const std::vector<Sum>& sums);
    Factor factorOf(int number, double exponent);

    Atoms& m_atoms;
    NameRoot m_nameRoot;
    std::map<Sum, Expression> m_known;
    std::map<int, Expression> m_written;
};

/// The names, numbers and operators in a formula as it is printed, with one more for each pair of brackets.
std::size_t lengthOf(const Expression& formula);
/// Without brackets round those that are sums themselves.
Expression sumOf(const std::vector<Expression>& terms);
/// The same, but a − b in place of −b + a.
Expression sumWithPositiveFirst(std::vector<Expression> terms);

} // namespace clab
