#include "core/mechanics/system.h"

#include "core/expression/calculus.h"

#include <algorithm>
#include <numbers>
#include <stdexcept>

namespace clab {
namespace {

Coordinate symbolsFor(const std::string& name) {
    return {Expression::symbol(name), Expression::symbol(name + "_dot"), Expression::symbol(name + "_ddot"),
            Expression::symbol("reaction on " + name)};
}

} // namespace

Expression System::parameter(Parameter description) {
    m_parameterSymbols.push_back(
        Expression::symbol(description.symbol.empty() ? description.name : description.symbol));
    m_parameters.push_back(std::move(description));
    return m_parameterSymbols.back();
}

std::string System::choice(Parameter description) {
    const auto taken = m_choices.find(description.name);
    std::string option = description.options.at(taken == m_choices.end() ? 0 : taken->second);
    parameter(std::move(description));
    return option;
}

void System::require(const Expression& margin, std::string complaint) {
    m_requirements.push_back({margin, std::move(complaint), false});
}

void System::requirePositive(const Expression& margin, std::string complaint) {
    m_requirements.push_back({margin, std::move(complaint), true});
}

Coordinate System::coordinate(const std::string& name, const Expression& start, const Expression& startRate,
                              const std::string& unit) {
    const auto place = m_freedoms.begin() + static_cast<std::ptrdiff_t>(m_coordinateCount++);
    return m_freedoms.insert(place, Freedom{name, symbolsFor(name), start, startRate, 0, 0, unit})->symbols;
}

void System::startAt(const Coordinate& coordinate, const Expression& start, const Expression& startRate) {
    freedomWithRate(coordinate.rate).start = start;
    freedomWithRate(coordinate.rate).startRate = startRate;
}

Particle System::point(const std::string& prefix, const Vector& position, const Vector& velocity) {
    const Coordinate x = coordinate(prefix + "x", position.x, velocity.x);
    const Coordinate y = coordinate(prefix + "y", position.y, velocity.y);
    const Coordinate z = coordinate(prefix + "z", position.z, velocity.z);
    return {{x.value, y.value, z.value}, {x.rate, y.rate, z.rate}, {x.acceleration, y.acceleration, z.acceleration}};
}

Particle System::particle(const Expression& mass, const Vector& position, const Vector& velocity) {
    Particle result = point("", position, velocity);
    addKinetic(mass / 2 * dot(result.velocity, result.velocity));
    return result;
}

Vector System::spin(const Expression& inertia, const Vector& start) {
    const auto component = [this](const std::string& name, const Expression& startRate) {
        m_freedoms.push_back({name, symbolsFor(name), 0, startRate});
        return m_freedoms.back().symbols.rate;
    };
    Vector rate{component("spin_x", start.x), component("spin_y", start.y), component("spin_z", start.z)};
    addKinetic(inertia / 2 * dot(rate, rate));
    return rate;
}

System::Freedom& System::freedomWithRate(const Expression& rate) {
    for (Freedom& freedom : m_freedoms)
        if (freedom.symbols.rate.id() == rate.id())
            return freedom;
    throw std::logic_error("a force acts on something that is not a coordinate of this system");
}

void System::push(const Coordinate& coordinate, const Expression& force) {
    freedomWithRate(coordinate.rate).applied += force;
}

void System::resist(const Coordinate& coordinate, const Expression& force) {
    freedomWithRate(coordinate.rate).drag += force;
}

void System::resist(const Particle& particle, const Vector& force) {
    freedomWithRate(particle.velocity.x).drag += force.x;
    freedomWithRate(particle.velocity.y).drag += force.y;
    freedomWithRate(particle.velocity.z).drag += force.z;
}

Reaction System::add(Constraint constraint) {
    m_constraints.push_back(std::move(constraint));
    return m_constraints.back().reaction;
}

Reaction System::constrain(std::string name, const Expression& rule, const Expression& during) {
    return add({.name = std::move(name), .kind = Constraint::Kind::Position, .rule = rule, .during = during});
}

Reaction System::constrainVelocity(std::string name, const Expression& rule, const Expression& during) {
    return add({.name = std::move(name), .kind = Constraint::Kind::Velocity, .rule = rule, .during = during});
}

Reaction System::constrain(std::string name, OneSided contact) {
    const Expression gap = contact.gap;
    return add(
        {.name = std::move(name), .kind = Constraint::Kind::OneSided, .rule = gap, .oneSided = std::move(contact)});
}

Reaction System::constrain(std::string name, Friction contact) {
    const Expression slip = contact.slip;
    return add(
        {.name = std::move(name), .kind = Constraint::Kind::Friction, .rule = slip, .friction = std::move(contact)});
}

Expression System::reactionOn(std::size_t constraint, std::size_t freedom) {
    return m_constraints[constraint].reaction.forces.try_emplace(freedom, Expression::symbol("reaction")).first->second;
}

Expression System::mode(const std::string& name) {
    m_modes.push_back(Expression::symbol(name));
    return m_modes.back();
}

Expression System::windingAngle(const Expression& y, const Expression& x, const Expression& start) {
    constexpr double turn = 2 * std::numbers::pi;
    m_windings.push_back({y, x, start, Expression::symbol("recent angle")});
    const Expression principal = atan2(y, x);
    return principal + turn * round((m_windings.back().near - principal) / turn);
}

Expression System::count(const std::string& event) {
    Expression total = Expression::symbol(event + " count");
    m_memories.push_back({total, 0, total + 1, event});
    return total;
}

Expression System::latest(const std::string& event, const Expression& formula, const Expression& start) {
    m_memories.push_back({Expression::symbol("latest at " + event), start, formula, event});
    return m_memories.back().symbol;
}

Expression System::channel(Channel description) {
    m_channels.push_back(std::move(description));
    return m_channels.back().formula;
}

void System::channels(const Channel& description, const Vector& formula) {
    const auto component = [&](const std::string& axis, const Expression& value) {
        std::string symbol = description.symbol;
        std::replace(symbol.begin(), symbol.end(), '#', axis[0]);
        channel({description.name + axis, description.label + " " + axis, symbol, description.unit, description.idea,
                 value});
    };
    component("x", formula.x);
    component("y", formula.y);
    component("z", formula.z);
}

Expression System::rate(const Expression& expression) const {
    Bindings rates{{m_time, 1}};
    for (const Freedom& freedom : m_freedoms) {
        rates.emplace_back(freedom.symbols.value, freedom.symbols.rate);
        rates.emplace_back(freedom.symbols.rate, freedom.symbols.acceleration);
    }
    return derivativeAlong(expression, rates);
}

std::vector<Channel> System::ledgerChannels() const {
    const Expression energy = m_kinetic + m_potential;
    const Ledger& l = m_ledger;
    const Expression imbalance = energy - l.startEnergy - l.reactionWork - l.appliedWork + l.dissipated - l.changeWork;
    return {
        {"kinetic_energy", "Kinetic energy", "K", "J", Idea::Kinetic, m_kinetic},
        {"potential_energy", "Potential energy", "U", "J", Idea::Potential, m_potential},
        {"energy", "Energy", "E", "J", Idea::Neutral, energy},
        {"reaction_power", "Reaction power", "P_R", "W", Idea::Work, l.reactionPower},
        {"reaction_work", "Reaction work", "W_R", "J", Idea::Work, l.reactionWork},
        {"applied_work", "Applied work", "W_F", "J", Idea::Applied, l.appliedWork},
        {"dissipated", "Dissipated energy", "E_lost", "J", Idea::Dissipated, l.dissipated},
        {"change_work", "Work of changes", "W_change", "J", Idea::Applied, l.changeWork},
        {"energy_error", "Energy error", "ΔE", "J", Idea::Neutral, imbalance, true},
        {"constraint_error", "Constraint error", "ΔG", "m", Idea::Neutral, l.constraintError, true},
    };
}

std::vector<std::string> System::eventNames() const {
    std::vector<std::string> names;
    const auto note = [&names](const std::string& name) {
        if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end())
            names.push_back(name);
    };
    for (const Constraint& c : m_constraints)
        for (const std::string& name : {c.oneSided.releaseEvent, c.oneSided.impactEvent, c.friction.slipEvent,
                                        c.friction.gripEvent, c.friction.reverseEvent})
            note(name);
    for (const Transition& transition : m_transitions)
        note(transition.event);
    return names;
}

} // namespace clab
