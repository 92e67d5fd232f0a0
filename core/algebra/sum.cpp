#include "core/algebra/sum.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace clab {

bool agree(double a, double b) {
    return std::abs(a - b) <= 1e-12 * std::max(std::abs(a), std::abs(b));
}

int denominatorOf(double value, int most) {
    for (int denominator = 1; denominator <= most && std::abs(value) < 1e6; ++denominator)
        if (agree(value * denominator, std::round(value * denominator)))
            return denominator;
    return 0;
}

Monomial operator*(Monomial a, const Monomial& b) {
    for (const auto& [atom, exponent] : b)
        if (double& sum = a[atom]; agree(sum, -exponent))
            a.erase(atom);
        else
            sum += exponent;
    return a;
}

Monomial raised(Monomial base, double exponent) {
    for (auto& power : base)
        power.second *= exponent;
    return exponent == 0 ? Monomial() : base;
}

void Sum::add(const Monomial& monomial, double coefficient) {
    if (!std::isfinite(coefficient))
        throw TooLong();
    if (const auto term = terms.try_emplace(monomial, 0).first; agree(term->second, -coefficient))
        terms.erase(term);
    else
        term->second += coefficient;
}

void Sum::add(const Sum& other, double factor, const Monomial& shift) {
    for (const auto& [monomial, coefficient] : other.terms)
        add(monomial * shift, factor * coefficient);
}

double Sum::coefficientOf(const Monomial& monomial) const {
    const auto term = terms.find(monomial);
    return term == terms.end() ? 0 : term->second;
}

std::optional<double> Sum::constant() const {
    return size() == terms.count({}) ? std::optional(coefficientOf({})) : std::nullopt;
}

Monomial Sum::commonPowers() const {
    Monomial common = terms.empty() ? Monomial() : terms.begin()->first;
    for (const auto& [monomial, coefficient] : terms) {
        for (auto& [atom, exponent] : common) {
            const double own = monomial.contains(atom) ? monomial.at(atom) : 0;
            exponent = own * exponent <= 0 ? 0 : std::abs(own) < std::abs(exponent) ? own : exponent;
        }
    }
    std::erase_if(common, [](const auto& power) { return power.second == 0; });
    return common;
}

double Sum::content(bool ofFractions) const {
    const double first = terms.empty() ? 1 : std::abs(terms.begin()->second);
    if (std::ranges::all_of(terms, [first](const auto& term) { return agree(std::abs(term.second), first); }))
        return first;
    const int parts = ofFractions ? 2 : 1;
    long long divisor = 0;
    for (const auto& [monomial, coefficient] : terms) {
        if (denominatorOf(coefficient, parts) == 0)
            return 1;
        divisor = std::gcd(divisor, std::llround(parts * coefficient));
    }
    return static_cast<double>(divisor) / parts;
}

Sum Sum::rounded() const {
    constexpr int bits = 40;
    Sum result = *this;
    for (auto& [monomial, coefficient] : result.terms) {
        int exponent = 0;
        const double mantissa = std::frexp(coefficient, &exponent);
        coefficient = std::ldexp(std::round(std::ldexp(mantissa, bits)), exponent - bits);
    }
    return result;
}

Sum scaled(const Sum& sum, double factor, const Monomial& shift) {
    Sum result;
    result.add(sum, factor, shift);
    return result;
}

Sum operator*(const Sum& a, const Sum& b) {
    Sum product;
    for (const auto& [monomial, coefficient] : a.terms)
        product.add(b, coefficient, monomial);
    return product;
}

} // namespace clab
