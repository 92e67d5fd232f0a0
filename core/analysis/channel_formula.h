#pragma once

#include "core/expression/tape.h"
#include "core/integration/recipe.h"

namespace clab {

/// A typed formula of t, the parameters and the channels of one run.
class ChannelFormula {
public:
    /// Throws InputError.
    ChannelFormula(Recipe recipe, const std::string& text);

    /// Throws what that would, and compiles nothing.
    static void check(const Equations& equations, const std::string& text);

    /// NaN where it has no value.
    double operator()(std::span<const double> channels);
    const std::string& text() const { return m_text; }
    /// Those that it reads; the first is always t.
    const std::vector<std::size_t>& channelsUsed() const { return m_used; }

private:
    Recipe m_recipe;
    std::string m_text;
    std::vector<std::size_t> m_used{0};
    std::shared_ptr<const Tape> m_tape; // so that a copy, for another thread, compiles nothing
    Evaluator m_evaluator;
};

} // namespace clab
