#pragma once

#include "core/theory/manifold.h"

#include <numbers>

namespace clab {

/// Evaluates formulas for which Equations::isOfState() holds, at any state.
class StateReader {
public:
    StateReader(const Equations& equations, Expressions formulas)
        : m_values(formulas.size()), m_windings(equations.system().channels().windings().size()) {
        Expressions variables = equations.motionVariables();
        for (const Channels::Winding& winding : equations.system().channels().windings()) {
            variables.push_back(winding.near);
            formulas.push_back(atan2(winding.y, winding.x));
        }
        m_tape = Tape(equations.inputs(), variables, formulas);
    }

    VectorXd at(const State& state) { return all(state).head(static_cast<Index>(m_values)); }
    /// How they change with the velocity along each of some ways. Exact for formulas that are linear in the rates.
    MatrixXd slopesAt(const Manifold& manifold, const State& state, const MatrixXd& ways) {
        const VectorXd here = at(state);
        MatrixXd slopes(here.size(), ways.cols());
        for (Index j = 0; j < ways.cols(); ++j) {
            const double speed = manifold.trace().pace() / manifold.extentOf(ways.col(j));
            State moving = state;
            manifold.velocityOf(moving) += speed * ways.col(j);
            slopes.col(j) = (at(moving) - here) / speed;
        }
        return slopes;
    }

    /// As at(), and counts the turns of the angles from the state that it was last given here.
    VectorXd follow(const State& state) {
        const VectorXd values = all(state);
        for (std::size_t i = 0; i < m_windings.size(); ++i)
            m_windings[i] +=
                std::remainder(values[static_cast<Index>(m_values + i)] - m_windings[i], 2 * std::numbers::pi);
        return at(state);
    }
    const std::vector<double>& windings() const { return m_windings; }

private:
    VectorXd all(const State& state) const {
        Evaluator evaluator(m_tape, inputsOf(state.parameters, state.phase));
        const std::span<double> variables = evaluator.variables();
        variables[0] = state.time;
        std::copy_n(state.values.begin(), variables.size() - 1 - m_windings.size(), variables.begin() + 1);
        std::ranges::copy(m_windings, variables.last(m_windings.size()).begin());
        const std::span<const double> outputs = evaluator.evaluate();
        return VectorXd::Map(outputs.data(), std::ssize(outputs));
    }

    std::size_t m_values;
    std::vector<double> m_windings;
    Tape m_tape;
};

} // namespace clab
