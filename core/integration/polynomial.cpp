#include "core/integration/polynomial.h"

#include <boost/math/tools/toms748_solve.hpp>

#include <algorithm>
#include <cmath>

namespace clab {

Polynomial::Polynomial(std::span<const double> coefficients, double sign) : m_coefficients(coefficients), m_sign(sign) {
    while (m_coefficients.size() > 1 && m_coefficients.back() == 0)
        m_coefficients = m_coefficients.first(m_coefficients.size() - 1);
}

double Polynomial::swing(double x) const {
    double sum = 0;
    for (std::size_t k = m_coefficients.size(); k-- > 1;)
        sum = (sum + std::abs(m_coefficients[k])) * x;
    return sum;
}

double Polynomial::curvatureBound(double x) const {
    double sum = 0;
    for (std::size_t k = m_coefficients.size(); k-- > 2;)
        sum = sum * x + static_cast<double>(k * (k - 1)) * std::abs(m_coefficients[k]);
    return sum;
}

std::optional<Polynomial::Bracket> Polynomial::firstFall(double level, double end) const {
    if (atZero() < level)
        return Bracket{};
    return atZero() - swing(end) >= level ? std::nullopt : fallWithin(level, {0, end}, atZero(), (*this)(end), 0);
}

/// Halves the bracket until its curvature shows that it stays above the level, or that it only falls.
std::optional<Polynomial::Bracket> Polynomial::fallWithin(double level, Bracket bracket, double first, double last,
                                                          int depth) const {
    constexpr int deepest = 50;
    const double width = bracket.to - bracket.from;
    const double bend = curvatureBound(bracket.to) * width * width;
    if (!(std::min(first, last) - bend / 8 < level))
        return {};
    if (std::abs(last - first) > bend / 2 || depth == deepest)
        return last < level ? std::optional(bracket) : std::nullopt;
    const double middle = bracket.from + width / 2;
    const double between = (*this)(middle);
    if (const auto earlier = fallWithin(level, {bracket.from, middle}, first, between, depth + 1))
        return earlier;
    return fallWithin(level, {middle, bracket.to}, between, last, depth + 1);
}

double Polynomial::crossing(double level, Bracket bracket, double resolution) const {
    const auto height = [&](double x) { return (*this)(x)-level; };
    const double first = height(bracket.from);
    const double last = height(bracket.to);
    if (!(first > 0 && last < 0))
        return first <= 0 ? bracket.from : bracket.to;
    std::uintmax_t iterations = 100;
    const auto [left, right] = boost::math::tools::toms748_solve(
        height, bracket.from, bracket.to, first, last, [resolution](double a, double b) { return b - a <= resolution; },
        iterations);
    return (left + right) / 2;
}

} // namespace clab
