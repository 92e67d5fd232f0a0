#pragma once

#include "core/expression/bounds.h"

#include <optional>
#include <span>

namespace clab {

/// A view of coefficients, from the constant one up.
class Polynomial {
public:
    struct Bracket {
        double from = 0;
        double to = 0;
    };

    /// Leaves out the highest coefficients where they are zero.
    explicit Polynomial(std::span<const double> coefficients, double sign = 1)
        : m_coefficients(coefficients), m_sign(sign) {
        while (m_coefficients.size() > 1 && m_coefficients.back() == 0)
            m_coefficients = m_coefficients.first(m_coefficients.size() - 1);
    }

    double operator()(double x) const {
        // Even and odd powers apart, so that two chains of products run side by side.
        const double squared = x * x;
        std::size_t k = m_coefficients.size();
        double even = k % 2 == 1 ? m_coefficients[--k] : 0;
        double odd = 0;
        for (; k > 0; k -= 2) {
            odd = odd * squared + m_coefficients[k - 1];
            even = even * squared + m_coefficients[k - 2];
        }
        return m_sign * (even + x * odd);
    }
    double operator[](std::size_t power) const { return m_sign * m_coefficients[power]; }
    std::size_t degree() const { return m_coefficients.size() - 1; }
    Polynomial negated() const { return Polynomial(m_coefficients, -m_sign); }

    /// A bound on its total variation between 0 and `x`.
    double variation(double x) const;
    /// On its values between 0 and `x`, by Horner's rule in intervals.
    Bounds bounds(double x) const;
    double integral(double x) const;
    /// Writes the coefficients of p(origin + scale · x).
    void recentre(double origin, double scale, std::span<double> result) const;

    /// Around its first fall below `level` within a bracket, however brief that is. It only falls within the result.
    std::optional<Bracket> firstFall(double level, Bracket within) const;
    /// Where it passes `level`, which it must do within the bracket, to the last digits.
    double crossing(double level, Bracket bracket) const;

private:
    double curvatureBound(double x) const;
    std::optional<Bracket> fallWithin(double level, Bracket bracket, double first, double last) const;

    std::span<const double> m_coefficients;
    double m_sign;
};

} // namespace clab
