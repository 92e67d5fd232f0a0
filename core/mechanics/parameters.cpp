#include "core/mechanics/parameters.h"

namespace clab {

Expression Parameters::add(Parameter description) {
    m_symbols.push_back(Expression::symbol(description.symbol.empty() ? description.name : description.symbol));
    m_list.push_back(std::move(description));
    return m_symbols.back();
}

std::string Parameters::addChoice(Parameter description) {
    const auto taken = m_choices.find(description.name);
    std::string option = description.options.at(taken == m_choices.end() ? 0 : taken->second);
    add(std::move(description));
    return option;
}

void Parameters::require(const Expression& margin, Message complaint) {
    m_requirements.push_back({margin, std::move(complaint), false});
}

void Parameters::requirePositive(const Expression& margin, Message complaint) {
    m_requirements.push_back({margin, std::move(complaint), true});
}

} // namespace clab
