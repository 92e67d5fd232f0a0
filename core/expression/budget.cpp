#include "core/expression/budget.h"

#include "core/support/errors.h"
#include "core/support/language.h"

#include <utility>

namespace clab {
namespace {

thread_local ExpressionBudget* currentBudget = nullptr;

} // namespace

ExpressionBudget::ExpressionBudget() : m_outer(std::exchange(currentBudget, this)) {}

ExpressionBudget::~ExpressionBudget() {
    currentBudget = m_outer;
}

void ExpressionBudget::pay(std::size_t visits) {
    if (currentBudget != nullptr && (currentBudget->m_spent += visits) > mostTerms * visitsPerTerm)
        throw InputError(Message("the model is too large: deriving its equations takes more than a million terms"));
}

} // namespace clab
