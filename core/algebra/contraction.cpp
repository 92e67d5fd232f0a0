// Each rule looks for the partners of one term, and joins them if that leaves fewer terms. So it all comes to an end.

#include "core/algebra/expansion.h"

#include <algorithm>

namespace clab {
namespace {

class Contraction {
public:
    Contraction(Sum& sum, Atoms& atoms, Expansion& expansion) : m_sum(sum), m_atoms(atoms), m_expansion(expansion) {}

    void run() {
        for (const auto rule :
             {&Contraction::cancelGroup, &Contraction::joinSquares, &Contraction::joinAngles, &Contraction::joinPhases})
            while (applyToAll(rule)) {
            }
    }

private:
    using Rule = bool (Contraction::*)(const Monomial&, int);

    bool applyToAll(Rule rule) {
        const Sum before = m_sum;
        m_atoms.spend(before.size());
        for (const auto& [monomial, coefficient] : before.terms)
            for (const auto& [atom, exponent] : monomial)
                if (!m_sum.terms.contains(monomial) || (this->*rule)(monomial, atom))
                    break;
        return m_sum.size() < before.size();
    }

    bool replace(const Monomial& a, const Monomial& b, const Sum& by) {
        m_sum.terms.erase(a);
        m_sum.terms.erase(b);
        m_sum.add(by);
        return true;
    }

    /// x²/r³ + y²/r³ = 1/r.
    bool cancelGroup(const Monomial& term, int atom) {
        if (m_atoms[atom].kind != Atom::Kind::Group || term.at(atom) > 0)
            return false;
        const Sum inside = m_expansion.product(Sum(1), m_atoms[atom].arguments[0]);
        const auto& [first, weight] = *inside.terms.rbegin();
        const Sum quotient(m_sum.coefficientOf(term) / weight, term * raised(first, -1));
        if (std::ranges::any_of(first, [&](const auto& power) {
                return power.second > 0 && (!term.contains(power.first) || term.at(power.first) < power.second);
            }))
            return false;
        const Sum multiple = m_expansion.product(quotient, inside);
        if (!std::ranges::all_of(multiple.terms, [this](const auto& part) {
                return agree(m_sum.coefficientOf(part.first), part.second);
            }))
            return false;
        m_sum.add(multiple, -1);
        m_sum.add(quotient, 1, {{atom, 1}});
        return true;
    }

    bool joinSquares(const Monomial& term, int atom) {
        if (m_atoms[atom].kind != Atom::Kind::Sine)
            return false;
        const int cosine = m_atoms.partnerOf(atom);
        // The second way is that of 1/sin² − 1.
        for (const double step : {-2, 2}) {
            const Monomial other = term * Monomial{{atom, step}};
            const Monomial& lower = step < 0 ? other : term;
            if ((step < 0 ? term.at(atom) >= 2 : term.at(atom) < 0) &&
                agree(m_sum.coefficientOf(other), -m_sum.coefficientOf(term)))
                return replace(term, other, Sum(m_sum.coefficientOf(lower), lower * Monomial{{cosine, 2}}));
        }
        return false;
    }

    /// cos a cos b ± sin a sin b, and cos a sin b ± sin a cos b.
    bool joinAngles(const Monomial& term, int a) {
        if (m_atoms[a].kind != Atom::Kind::Cosine || term.at(a) < 1)
            return false;
        const double own = m_sum.coefficientOf(term);
        for (const auto& [b, exponent] : term) {
            if (!m_atoms[b].isTrigonometric() || exponent < 1 || b == a || b == m_atoms.partnerOf(a))
                continue;
            const Monomial rest = term * Monomial{{a, -1}, {b, -1}};
            const Monomial other = rest * Monomial{{m_atoms.partnerOf(a), 1}, {m_atoms.partnerOf(b), 1}};
            const double ratio = m_sum.coefficientOf(other) / own;
            if (!agree(std::abs(ratio), 1))
                continue;
            const bool isCosine = m_atoms[b].kind == Atom::Kind::Cosine;
            Sum angle = m_atoms[b].arguments[0];
            angle.add(m_atoms[a].arguments[0], isCosine == (ratio > 0) ? -1 : 1);
            return replace(term, other, scaled(isCosine ? m_atoms.cosine(angle) : m_atoms.sine(angle), own, rest));
        }
        return false;
    }

    /// 0.866 sin a + 0.5 cos a = sin(a + 0.524), for a body that starts at a slant.
    bool joinPhases(const Monomial& term, int atom) {
        if (m_atoms[atom].kind != Atom::Kind::Sine || term.at(atom) != 1 || term.contains(m_atoms.partnerOf(atom)))
            return false;
        const Monomial rest = term * Monomial{{atom, -1}};
        const Monomial other = rest * Monomial{{m_atoms.partnerOf(atom), 1}};
        const double ofSine = m_sum.coefficientOf(term);
        const double ofCosine = m_sum.coefficientOf(other);
        if (ofCosine == 0 || denominatorOf(ofCosine / ofSine, 1000) > 0)
            return false;
        Sum angle = m_atoms[atom].arguments[0];
        angle.add(Monomial(), std::atan(ofCosine / ofSine));
        return replace(term, other,
                       scaled(m_atoms.sine(angle), std::copysign(std::hypot(ofSine, ofCosine), ofSine), rest));
    }

    Sum& m_sum;
    Atoms& m_atoms;
    Expansion& m_expansion;
};

} // namespace

Sum contracted(Sum sum, Atoms& atoms, Expansion& expansion) {
    sum = atoms.pruned(std::move(sum));
    Contraction(sum, atoms, expansion).run();
    return sum;
}

} // namespace clab
