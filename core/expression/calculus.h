#pragma once

#include "core/expression/expression.h"

#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace clab {

/// Symbols, each with the expression that goes with it.
using Bindings = std::vector<std::pair<Expression, Expression>>;

/// Replaces symbols. One object serves many expressions, so what they share stays shared.
class Substitution {
public:
    explicit Substitution(const Bindings& replacements);
    Expression operator()(const Expression& expression);
    /// Adds a replacement for a symbol that it has not met yet.
    void bind(const Expression& symbol, const Expression& value);

private:
    // The key's expression is held too, so that its address cannot be reused.
    std::unordered_map<const void*, std::pair<Expression, Expression>> m_known;
};

/// Puts symbols that are defined by one another into each other, until no definition holds one of them.
/// Returns the places of some that define each other in a circle, or nothing once all is done.
std::vector<std::size_t> unfold(Bindings& definitions);

/// The rate of change when each listed symbol changes at its given rate and all others stand still.
Expression derivativeAlong(const Expression& expression, const Bindings& rates);

Expression derivative(const Expression& expression, const Expression& symbol);

/// The symbols that occur in some expressions.
class SymbolSet {
public:
    explicit SymbolSet(const std::vector<Expression>& expressions);
    void add(const Expression& expression);
    bool contains(const Expression& symbol) const { return m_nodes.contains(symbol.id()); }
    /// How many different parts they have.
    std::size_t size() const { return m_nodes.size(); }

private:
    std::vector<Expression> m_roots; // held, so that no address in m_nodes can be reused

    std::unordered_set<const void*> m_nodes;
};

} // namespace clab
