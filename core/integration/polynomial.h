#pragma once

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
    explicit Polynomial(std::span<const double> coefficients, double sign = 1);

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
    double atZero() const { return m_sign * m_coefficients[0]; }
    Polynomial negated() const { return Polynomial(m_coefficients, -m_sign); }

    /// A bound on how far it moves between 0 and `x`.
    double swing(double x) const;
    /// Around its first fall below `level` between 0 and `end`, however brief that is. It only falls within the
    /// bracket.
    std::optional<Bracket> firstFall(double level, double end) const;
    /// Where it passes `level`, which it must do within the bracket.
    double crossing(double level, Bracket bracket, double resolution) const;

private:
    double curvatureBound(double x) const;
    std::optional<Bracket> fallWithin(double level, Bracket bracket, double first, double last, int depth) const;

    std::span<const double> m_coefficients;
    double m_sign;
};

} // namespace clab
