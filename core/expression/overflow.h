#pragma once

#include "core/expression/expression.h"

#include <optional>
#include <unordered_map>

namespace clab {

/// Rewrites formulas so that a huge exponential in a denominator or a logarithm does not overflow: far from a narrow
/// barrier, 1/cosh(x/w)² and its derivatives are 0, and not ∞/∞. It is the log-sum-exp trick, and changes no value.
class OverflowGuard {
public:
    Expression operator()(const Expression& formula);

private:
    /// mantissa · exp(shift), where the shift is 0 until an exponent is large.
    struct Scaled {
        Expression mantissa;
        Expression shift;
    };
    struct Forms {
        Expression original; // held, so that its address cannot be reused
        Expression plain;
        std::optional<Scaled> scaled;
    };

    Forms formsOf(const Expression& part) const;
    std::optional<Scaled> scaledForm(const Expression& part) const;

    std::unordered_map<const void*, Forms> m_known;
};

} // namespace clab
