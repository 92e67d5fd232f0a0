#pragma once

#include <cstddef>

namespace clab {

/// Bounds the expressions that this thread makes and walks through for as long as it lives, so that a formula whose
/// derivatives explode is refused quickly.
class ExpressionBudget {
public:
    static constexpr std::size_t mostTerms = 1'000'000;
    static constexpr std::size_t visitsPerTerm = 10;

    ExpressionBudget();
    ~ExpressionBudget();
    ExpressionBudget(const ExpressionBudget&) = delete;
    ExpressionBudget& operator=(const ExpressionBudget&) = delete;

    /// Each throws InputError once the budget is spent, and does nothing where there is none.
    static void payForTerm() { pay(visitsPerTerm); }
    static void payForVisit() { pay(1); }

private:
    static void pay(std::size_t visits);

    ExpressionBudget* m_outer;
    std::size_t m_spent = 0;
};

} // namespace clab
