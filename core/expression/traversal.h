#pragma once

#include "core/expression/budget.h"
#include "core/expression/expression.h"

namespace clab {

/// Calls `visit` on each part of `root` that is not yet known, operands first. A visit must make its part known.
/// It keeps a stack of its own, because a long sum is as deep as it is long.
template <typename IsKnown, typename Visit>
void visitOperandsFirst(const Expression& root, const IsKnown& isKnown, const Visit& visit) {
    if (isKnown(root))
        return;
    std::vector<std::pair<const Expression*, std::size_t>> path{{&root, 0}};
    while (!path.empty()) {
        auto& [part, next] = path.back();
        if (next == part->operands().size()) {
            ExpressionBudget::payForVisit();
            visit(*part);
            path.pop_back();
        } else if (const Expression& operand = part->operands()[next++]; !isKnown(operand)) {
            path.emplace_back(&operand, 0);
        }
    }
}

} // namespace clab
