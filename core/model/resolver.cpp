#include "core/model/resolver.h"

#include "core/expression/formula.h"
#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>

namespace clab {

Resolver::Resolver(const Model& model, Settings settings)
    : m_model(model), m_usual(model.equations()), m_parameters(m_usual->system().parameters()),
      m_settings(std::move(settings)) {}

double Resolver::valueOf(const std::string& name) {
    return valueOf(m_parameters[m_model.parameterIndex(name)]);
}

double Resolver::valueOf(const Parameter& parameter) {
    const std::string& name = parameter.name;
    const auto setting = m_settings.find(parameter.name);
    const std::map<std::string, Expression>& defaults = m_parameters.defaults();
    if (setting == m_settings.end() && !defaults.contains(parameter.name))
        return parameter.value;
    if (std::find(m_pending.begin(), m_pending.end(), name) != m_pending.end())
        throw InputError(Message("it depends on itself: %1 → %2", {joined(m_pending, " → "), ParameterName{name}}));
    if (const auto known = m_known.find(name); known != m_known.end())
        return known->second;
    m_pending.push_back(name);
    const double value =
        setting != m_settings.end() ? read(parameter, setting->second) : numberOf(defaults.at(parameter.name));
    if (!parameter.isChoice())
        parameter.check(value);
    m_pending.pop_back();
    return m_known[name] = value;
}

double Resolver::read(const Parameter& parameter, const std::string& text) {
    if (parameter.isChoice())
        return parameter.optionIndex(text);
    double value = 0;
    try {
        value = parseValue(text, [this](const std::string& other) { return numberOf(other); });
    } catch (const InputError& error) {
        throw InputError(Message::joined({ParameterName{parameter.name}, error.message()}, ": "));
    }
    parameter.check(value);
    return value;
}

Recipe Resolver::recipe(const Model::Observers& observers) {
    Recipe recipe{.usualDuration = m_model.description().duration};
    recipe.parameters = each(m_parameters, [this](const Parameter& parameter) { return valueOf(parameter); });
    const Model::Variant variant = m_model.variantFor(recipe.parameters, observers);
    recipe.equations = variant.equations;
    recipe.reports = variant.reports;
    recipe.equations->checkRequirements(recipe.parameters);
    return recipe;
}

double Resolver::numberOf(const Expression& formula) {
    const SymbolSet used({formula});
    Bindings values;
    for (std::size_t i = 0; i < m_parameters.size(); ++i)
        if (used.contains(m_parameters.symbols()[i]))
            values.emplace_back(m_parameters.symbols()[i], valueOf(m_parameters[i]));
    return Substitution(values)(formula).value();
}

double Resolver::numberOf(const std::string& name) {
    const std::map<std::string, Expression>& definitions = m_parameters.definitions();
    if (definitions.contains(name))
        return numberOf(definitions.at(name));
    const int index = indexOfName(m_parameters, name);
    if (index < 0 || m_parameters[index].isChoice())
        throw InputError(Message("%1 is not a number, nor a parameter that is one", {Quoted(name)}));
    return valueOf(m_parameters[index]);
}

} // namespace clab
