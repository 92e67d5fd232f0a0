#include "core/expression/polynomial.h"

#include <boost/math/tools/toms748_solve.hpp>

namespace clab {
namespace {

bool isResolved(double from, double to) {
    return to - from <= 4 * std::numeric_limits<double>::epsilon() * to + std::numeric_limits<double>::min();
}

} // namespace

double Polynomial::variation(double x) const {
    double sum = 0;
    for (std::size_t k = m_coefficients.size(); k-- > 1;)
        sum = (sum + std::abs(m_coefficients[k])) * x;
    return sum;
}

Bounds Polynomial::bounds(double x) const {
    Bounds all{0, 0};
    for (std::size_t k = m_coefficients.size(); k-- > 0;)
        all = {(*this)[k] + x * std::min(all.low, 0.0), (*this)[k] + x * std::max(all.high, 0.0)};
    return all;
}

double Polynomial::integral(double x) const {
    double sum = 0;
    for (std::size_t k = m_coefficients.size(); k-- > 0;)
        sum = (sum + (*this)[k] / static_cast<double>(k + 1)) * x;
    return sum;
}

void Polynomial::recentre(double origin, double scale, std::span<double> result) const {
    for (std::size_t k = 0; k < result.size(); ++k)
        result[k] = k <= degree() ? (*this)[k] : 0;
    for (std::size_t done = 0; done < degree() && origin != 0; ++done)
        for (std::size_t k = degree(); k-- > done;)
            result[k] += origin * result[k + 1];
    double power = 1;
    for (std::size_t k = 1; k <= degree(); ++k)
        result[k] *= power *= scale;
}

double Polynomial::curvatureBound(double x) const {
    double sum = 0;
    for (std::size_t k = m_coefficients.size(); k-- > 2;)
        sum = sum * x + static_cast<double>(k * (k - 1)) * std::abs(m_coefficients[k]);
    return sum;
}

std::optional<Polynomial::Bracket> Polynomial::firstFall(double level, Bracket within) const {
    const double first = within.from == 0 ? (*this)[0] : (*this)(within.from);
    if (first < level)
        return Bracket{within.from, within.from};
    return fallWithin(level, within, first, (*this)(within.to));
}

/// Halves the bracket until its curvature shows that it stays above the level, or that it only falls.
std::optional<Polynomial::Bracket> Polynomial::fallWithin(double level, Bracket bracket, double first,
                                                          double last) const {
    const double width = bracket.to - bracket.from;
    const double bend = curvatureBound(bracket.to) * width * width;
    if (!(std::min(first, last) - bend / 8 < level) || (bracket.from == 0 && bounds(bracket.to).low >= level))
        return {};
    const bool fallsAtOnce = bracket.from == 0 && bounds(bracket.to).high <= level;
    if (fallsAtOnce || std::abs(last - first) > bend / 2 || isResolved(bracket.from, bracket.to) ||
        bend <= std::numeric_limits<double>::epsilon() * std::abs(first))
        return last < level ? std::optional(bracket) : std::nullopt;
    const double middle = bracket.from + width / 2;
    const double between = (*this)(middle);
    if (const auto earlier = fallWithin(level, {bracket.from, middle}, first, between))
        return earlier;
    return fallWithin(level, {middle, bracket.to}, between, last);
}

double Polynomial::crossing(double level, Bracket bracket) const {
    const auto height = [&](double x) { return (*this)(x)-level; };
    const double first = height(bracket.from);
    const double last = height(bracket.to);
    if (!(first > 0 && last < 0))
        return first <= 0 ? bracket.from : bracket.to;
    std::uintmax_t iterations = 1000;
    const auto [left, right] =
        boost::math::tools::toms748_solve(height, bracket.from, bracket.to, first, last, isResolved, iterations);
    return (left + right) / 2;
}

} // namespace clab
