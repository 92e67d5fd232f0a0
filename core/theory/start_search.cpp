#include "core/theory/start_search.h"

#include "core/integration/grips.h"
#include "core/integration/modes.h"
#include "core/support/errors.h"
#include "core/support/text.h"
#include "core/theory/manifold.h"
#include "core/theory/state_reader.h"

namespace clab {
namespace {

std::optional<std::size_t> placeInState(const Equations& equations, const std::string& name) {
    for (std::size_t i = 0; i < equations.state().velocity.end(); ++i)
        if (equations.nameOfValue(i) == name)
            return i;
    return {};
}

class StartFinder {
public:
    StartFinder(const Trace& trace, const StartValues& values)
        : m_equations(trace.equations()), m_manifold(trace), m_state(m_manifold.loosened(trace.start().state)),
          m_values(values) {}

    Start find() {
        const Equations::StateLayout& layout = m_equations.state();
        State target = m_state;
        std::size_t coordinates = 0;
        bool areAllInState = true;
        for (const auto& [name, value] : m_values) {
            const std::optional<std::size_t> place = placeInState(m_equations, name);
            areAllInState = areAllInState && place;
            coordinates += place && *place < layout.position.size ? 1 : 0;
            if (place)
                target.values[*place] = value;
        }
        if (areAllInState && coordinates == layout.position.size)
            return goStraightTo(target);
        // A wall that it starts on holds it if it can.
        for (const bool isHeld : {true, false}) {
            State state = m_state;
            for (std::size_t c = 0; c < state.phase.contacts.size(); ++c)
                if (state.phase.contacts[c] == Contact::Closed && m_equations.constraints()[c].is<OneSided>() &&
                    !isHeld)
                    open(state, c);
                else if (state.phase.grips[c] != Grip::None && m_equations.constraints()[c].friction.coulomb)
                    state.phase.grips[c] = Grip::None;
            try {
                m_manifold.markRedundancy(state);
                if (std::optional<Start> start = solveFrom(state))
                    return *start;
            } catch (const WorkError&) { // NOLINT(bugprone-empty-catch): the complaint is below
            }
        }
        std::vector<Argument> parts;
        for (const auto& [name, value] : m_values)
            parts.emplace_back(Message::joined({name, value}, " = "));
        throw InputError(Message("no start with %1 was found that keeps the constraints", {Message::joined(parts)}));
    }

private:
    /// The integrals without a name, such as the slack of a string, and the modes follow on the way.
    Start goStraightTo(const State& target) {
        constexpr int steps = 48;
        State state = m_state;
        VectorXd way = m_manifold.wayBetween(state, target);
        for (Index i = 0; i < m_manifold.coordinateCount(); ++i)
            way[i] = target.values[i] - state.values[i];
        for (int step = 0; step < steps && !m_equations.system().integrals().empty(); ++step) {
            m_manifold.advance(state, [&](const State&) -> VectorXd { return way / steps; });
            try {
                settleModes(m_manifold.dynamics(), state);
            } catch (const WorkError&) { // NOLINT(bugprone-empty-catch): only the end of the way must be allowed
            }
            state.ended = false;
        }
        for (std::size_t i = 0; i < m_equations.state().velocity.end(); ++i)
            if (m_values.contains(m_equations.nameOfValue(i)))
                state.values[i] = target.values[i];
        if (!std::ranges::all_of(state.values, [](double value) { return std::isfinite(value); }))
            state.values = target.values;
        return {state.values, state.phase.modes};
    }

    /// By Newton's method, first for the places and then for the rates.
    std::optional<Start> solveFrom(State& state) {
        std::vector<double> windings;
        for (const bool ofRates : {false, true}) {
            Expressions formulas;
            std::vector<double> wanted;
            std::vector<bool> wraps;
            for (const auto& [name, value] : m_values) {
                const std::optional<std::size_t> place = placeInState(m_equations, name);
                const Channel* channel = place ? nullptr : &m_equations.channels()[m_equations.channelIndex(name)];
                const Expression formula = place ? m_equations.motionVariables()[1 + *place] : channel->formula;
                if (m_equations.isOfPlaces(formula) == ofRates)
                    continue;
                formulas.push_back(formula);
                wanted.push_back(value);
                wraps.push_back(formula.operation() == Operation::Atan2);
            }
            StateReader reader(m_equations, formulas);
            if (!solve(state, reader, VectorXd::Map(wanted.data(), std::ssize(wanted)), wraps, ofRates))
                return {};
            windings = ofRates ? windings : reader.windings();
        }
        // Rounding would pass for a motion, and a run from rest has no other scale.
        for (std::size_t i = 0; i < m_equations.state().velocity.end(); ++i)
            if (std::abs(state.values[i]) < 1e-10 * m_manifold.trace().scales()[1 + i])
                state.values[i] = 0;
        return Start{state.values, state.phase.modes, windings};
    }

    bool solve(State& state, StateReader& reader, const VectorXd& wanted, const std::vector<bool>& wraps,
               bool ofRates) {
        constexpr double probe = 1e-6;
        const double unit = ofRates ? m_manifold.trace().pace() : 1;
        const auto difference = [&](const VectorXd& a, const VectorXd& b) {
            VectorXd rest = a - b;
            for (Index i = 0; i < rest.size(); ++i)
                rest[i] = wraps[i] ? std::remainder(rest[i], 2 * std::numbers::pi) : rest[i];
            return rest;
        };
        for (int round = 0; round < 200; ++round) {
            const VectorXd values = reader.follow(state);
            if (values.size() == 0)
                return true;
            // Orthonormal against the sizes, so that a coordinate which need not move does not.
            const MatrixXd kernel = m_manifold.kernelAt(state);
            const MatrixXd ways =
                unit *
                orthonormalised(kernel, m_manifold.sizes().cwiseAbs2().cwiseInverse().asDiagonal()).value_or(kernel);
            MatrixXd slopes(values.size(), ways.cols());
            for (Index j = 0; j < ways.cols(); ++j) {
                State near = state;
                move(near, probe * ways.col(j), ofRates, true);
                slopes.col(j) = difference(reader.at(near), values) / probe;
            }
            const VectorXd rest = difference(wanted, values);
            const VectorXd sizes = slopes.rowwise().norm() + 1e-3 * (wanted.cwiseAbs() + values.cwiseAbs());
            if (!slopes.allFinite() || (rest.cwiseAbs().array() <= 1e-12 * sizes.array()).all())
                return slopes.allFinite();
            const VectorXd weights = (sizes.array() > 0).select(sizes.cwiseInverse(), 1);
            const VectorXd way =
                ways * SingularValues(weights.asDiagonal() * slopes).solve(weights.cwiseProduct(rest), 1e-9);
            const double extent = m_manifold.extentOf(way) / unit;
            if (!(extent > 1e-14))
                return (rest.cwiseAbs().array() <= 1e-9 * sizes.array()).all();
            const bool isStraight = ofRates || (m_manifold.dynamics().activeRows().empty() &&
                                                m_equations.system().channels().windings().empty());
            move(state, way * std::min(1.0, (isStraight ? 1e3 : 0.5) / extent), ofRates, false);
        }
        return false;
    }

    void move(State& state, const VectorXd& way, bool ofRates, bool isTiny) {
        if (ofRates)
            m_manifold.velocityOf(state) += way;
        else if (isTiny)
            m_manifold.displace(state, way);
        else
            m_manifold.walk(state, way);
    }

    const Equations& m_equations;
    Manifold m_manifold;
    State m_state;
    const StartValues& m_values;
};

} // namespace

void checkStartNames(const Equations& equations, const StartValues& values) {
    for (const auto& [name, value] : values)
        if (!placeInState(equations, name) &&
            (name == "t" || !equations.isOfState(equations.channels()[equations.channelIndex(name)].formula)))
            throw InputError(Message("%1 cannot be set at the start, as it is no place or velocity", {Quoted(name)}));
}

StartValues startValuesOf(const Equations& equations, const State& state) {
    StartValues values;
    for (std::size_t i = 0; i < equations.state().velocity.end(); ++i)
        if (const std::string name = equations.nameOfValue(i); !name.empty())
            values[name] = state.values[i] + 0;
    return values;
}

Start startWhere(const Trace& trace, const StartValues& values) {
    return StartFinder(trace, values).find();
}

} // namespace clab
