#include "core/mechanics/system.h"

#include "core/expression/calculus.h"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace clab {
namespace {

Coordinate symbolsFor(const std::string& name) {
    return {Expression::symbol(name), Expression::symbol(name + "_dot"), Expression::symbol(name + "_ddot"),
            Expression::symbol("reaction on " + name)};
}

} // namespace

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
    return add({.name = std::move(name), .kind = PositionEquality{during}, .rule = rule});
}

Reaction System::constrainVelocity(std::string name, const Expression& rule, const Expression& during) {
    return add({.name = std::move(name), .kind = VelocityEquality{during}, .rule = rule});
}

Reaction System::constrain(std::string name, OneSided contact) {
    const Expression gap = contact.gap;
    return add({.name = std::move(name), .kind = std::move(contact), .rule = gap});
}

Reaction System::constrain(std::string name, Friction contact) {
    const Expression slip = contact.slip;
    return add({.name = std::move(name), .kind = std::move(contact), .rule = slip});
}

Expression System::reactionOn(std::size_t constraint, std::size_t freedom) {
    return m_constraints[constraint].reaction.forces.try_emplace(freedom, Expression::symbol("reaction")).first->second;
}

Expression System::mode(const std::string& name) {
    m_modes.push_back(Expression::symbol(name));
    return m_modes.back();
}

Expression System::rate(const Expression& expression) const {
    Bindings rates{{m_time, 1}};
    for (const Freedom& freedom : m_freedoms) {
        rates.emplace_back(freedom.symbols.value, freedom.symbols.rate);
        rates.emplace_back(freedom.symbols.rate, freedom.symbols.acceleration);
    }
    return derivativeAlong(expression, rates);
}

std::vector<std::string> System::eventNames() const {
    std::vector<std::string> names;
    const auto note = [&names](const std::string& name) {
        if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end())
            names.push_back(name);
    };
    for (const Constraint& constraint : m_constraints) {
        if (const auto* wall = constraint.as<OneSided>())
            std::ranges::for_each(std::array{wall->releaseEvent, wall->impactEvent}, note);
        if (const auto* friction = constraint.as<Friction>())
            std::ranges::for_each(std::array{friction->slipEvent, friction->gripEvent, friction->reverseEvent}, note);
    }
    for (const Transition& transition : m_transitions)
        note(transition.event);
    return names;
}

} // namespace clab
