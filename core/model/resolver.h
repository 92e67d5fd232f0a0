#pragma once

#include "core/integration/recipe.h"
#include "core/mechanics/parameters.h"
#include "core/model/model.h"

namespace clab {

/// Parameters by name, as they were typed: a number, a formula of other parameters, or an option.
using Settings = std::map<std::string, std::string>;

/// Works out a model's parameters, which may be formulas of one another. All its functions throw InputError.
class Resolver {
public:
    explicit Resolver(const Model& model, Settings settings = {});

    double valueOf(const std::string& name);
    /// A value for a parameter, from a text that may name the others.
    double read(const Parameter& parameter, const std::string& text);
    /// A run with these values, by the usual method.
    Recipe recipe(const Model::Observers& observers = {});

private:
    double valueOf(const Parameter& parameter);
    double numberOf(const Expression& formula);
    double numberOf(const std::string& name);

    const Model& m_model;
    std::shared_ptr<const Equations> m_usual; // which hold the parameters
    const Parameters& m_parameters;
    Settings m_settings;
    std::vector<std::string> m_pending;
    std::map<std::string, double> m_known;
};

} // namespace clab
