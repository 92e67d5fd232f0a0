#include "core/analysis/channel_formula.h"

#include "core/mechanics/reports.h"

namespace clab {
namespace {

Tape compileFormula(const Equations& equations, const std::string& text, std::vector<std::size_t>& used) {
    const System& system = equations.system();
    std::vector<Expression> channels;
    for (const Channel& channel : equations.channels())
        channels.push_back(Expression::symbol(channel.name));
    const Expression formula = parseChannelFormula(equations, text, [&](std::size_t channel) {
        used.push_back(channel);
        return channels[channel];
    });
    return {system.parameters().symbols(), channels, {formula}};
}

} // namespace

ChannelFormula::ChannelFormula(Recipe recipe, const std::string& text)
    : m_recipe(std::move(recipe)), m_text(text),
      m_tape(std::make_shared<const Tape>(compileFormula(*m_recipe.equations, text, m_used))),
      m_evaluator(*m_tape, m_recipe.parameters) {}

void ChannelFormula::check(const Equations& equations, const std::string& text) {
    parseChannelFormula(equations, text,
                        [&](std::size_t channel) { return Expression::symbol(equations.channels()[channel].name); });
}

double ChannelFormula::operator()(std::span<const double> channels) {
    if (!m_recipe.changes.empty())
        m_evaluator.setParameters(m_recipe.parametersAt(channels[0]));
    const double value = m_evaluator.evaluate(channels)[0];
    return std::isfinite(value) ? value : noValue;
}

} // namespace clab
