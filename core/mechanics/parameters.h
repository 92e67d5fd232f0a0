#pragma once

#include "core/expression/expression.h"
#include "core/mechanics/parameter.h"

#include <map>

namespace clab {

/// The option taken for each choice, by name.
using Choices = std::map<std::string, int>;

/// A model's parameters with their symbols, and what it asks of their values.
class Parameters {
public:
    struct Requirement {
        Expression margin;
        Message complaint;
        bool strict = false;
        std::string unit; // only for a start that is out of place, whose complaint says by how much
    };

    explicit Parameters(Choices choices = {}) : m_choices(std::move(choices)) {}

    /// Declare every parameter whatever the choices are, so that a model has one list of them.
    Expression add(Parameter description);
    /// Returns the option taken. The first is the default.
    std::string addChoice(Parameter description);
    /// A formula of the parameters that typed values may use by name.
    void define(const std::string& name, const Expression& formula) { m_definitions[name] = formula; }
    /// Makes a parameter a formula of the others, for as long as it is not set.
    void setDefault(const std::string& name, const Expression& formula) { m_defaults[name] = formula; }
    /// Refuses values for which `margin` is negative. In `complaint`, {name} stands for a parameter's value.
    void require(const Expression& margin, Message complaint);
    void requirePositive(const Expression& margin, Message complaint);
    void require(Requirement requirement) { m_requirements.push_back(std::move(requirement)); }
    void require(const Expression& margin, const char* code) { require(margin, Message(code)); }
    void requirePositive(const Expression& margin, const char* code) { requirePositive(margin, Message(code)); }

    std::size_t size() const { return m_list.size(); }
    auto begin() const { return m_list.begin(); }
    auto end() const { return m_list.end(); }
    const Parameter& operator[](std::size_t index) const { return m_list[index]; }
    Parameter& operator[](std::size_t index) { return m_list[index]; }
    const std::vector<Parameter>& list() const { return m_list; }
    const std::vector<Expression>& symbols() const { return m_symbols; }
    const std::map<std::string, Expression>& definitions() const { return m_definitions; }
    const std::map<std::string, Expression>& defaults() const { return m_defaults; }
    const std::vector<Requirement>& requirements() const { return m_requirements; }

private:
    Choices m_choices;
    std::vector<Parameter> m_list;
    std::vector<Expression> m_symbols;
    std::map<std::string, Expression> m_definitions;
    std::map<std::string, Expression> m_defaults;
    std::vector<Requirement> m_requirements;
};

} // namespace clab
