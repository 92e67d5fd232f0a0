#pragma once

#include "core/expression/tape.h"
#include "core/integration/recipe.h"

namespace clab {

/// A typed formula of t, the parameters and the channels of one run.
class ChannelFormula {
public:
    /// Throws InputError.
    ChannelFormula(Recipe recipe, const std::string& text);
    ChannelFormula(const ChannelFormula&) = delete;
    ChannelFormula& operator=(const ChannelFormula&) = delete;
    ~ChannelFormula() = default;

    /// NaN where it has no value.
    double operator()(std::span<const double> channels);
    const std::string& text() const { return m_text; }
    /// Those that it reads; the first is always t.
    const std::vector<std::size_t>& channelsUsed() const { return m_used; }

private:
    Recipe m_recipe;
    std::string m_text;
    std::vector<std::size_t> m_used{0};
    Tape m_tape;
    Evaluator m_evaluator;
};

} // namespace clab
