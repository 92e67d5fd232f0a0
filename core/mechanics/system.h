#pragma once

#include "core/mechanics/channels.h"
#include "core/mechanics/constraint.h"
#include "core/mechanics/parameters.h"

#include <optional>

namespace clab {

/// The symbols of one degree of freedom. A spin component has a rate but no value.
struct Coordinate {
    Expression value;
    Expression rate;
    Expression acceleration;
    Expression reaction; // the generalized force of all constraints together
};

struct Particle {
    Vector position;
    Vector velocity;
    Vector acceleration;
};

/// Leaves a mode when `guard` falls below zero. Without a mode to go to, the run ends there.
struct Transition {
    Expression from;
    std::optional<Expression> to;
    Expression guard;
    std::string event; // empty for a change of mode that is no news to the user
};

/// The mechanics of a model, as declared. Equations derives everything else from it.
class System {
public:
    struct Freedom {
        std::string name;
        Coordinate symbols;
        Expression start;
        Expression startRate;
        Expression applied; // generalized forces, by the ledger entry that books their work
        Expression drag;
        std::string unit = "m";
    };
    explicit System(Choices choices = {}) : m_parameters(std::move(choices)) {}

    const Expression& time() const { return m_time; }

    Parameters& parameters() { return m_parameters; }
    const Parameters& parameters() const { return m_parameters; }
    Channels& channels() { return m_channels; }
    const Channels& channels() const { return m_channels; }
    // What models say most often to those two.
    Expression parameter(Parameter description) { return m_parameters.add(std::move(description)); }
    std::string choice(Parameter description) { return m_parameters.addChoice(std::move(description)); }
    Expression channel(Channel description) { return m_channels.add(std::move(description)); }

    Coordinate coordinate(const std::string& name, const Expression& start, const Expression& startRate,
                          const std::string& unit = "m");
    /// Replaces the start of a coordinate, for a start that could not be known before.
    void startAt(const Coordinate& coordinate, const Expression& start, const Expression& startRate);
    /// Has a start that violates the constraints moved onto them, and not refused.
    void fitStart() { m_fitsStart = true; }
    /// Three coordinates, named by `prefix` and x, y, z.
    Particle point(const std::string& prefix, const Vector& position, const Vector& velocity);
    /// A point with its kinetic energy.
    Particle particle(const Expression& mass, const Vector& position, const Vector& velocity);
    /// The angular velocity of an isotropic body: three quasi-velocities, with their kinetic energy.
    Vector spin(const Expression& inertia, const Vector& start);

    void addKinetic(const Expression& energy) { m_kinetic += energy; }
    void addPotential(const Expression& energy) { m_potential += energy; }
    /// A force without a potential, booked as applied work.
    void push(const Coordinate& coordinate, const Expression& force);
    /// A force on a particle, booked as dissipation.
    void resist(const Particle& particle, const Vector& force);
    void resist(const Coordinate& coordinate, const Expression& force);

    /// G(t, q) = 0, in the modes where `during` is 1.
    Reaction constrain(std::string name, const Expression& rule, const Expression& during = 1);
    /// A q̇ + b = 0, in the modes where `during` is 1.
    Reaction constrainVelocity(std::string name, const Expression& rule, const Expression& during = 1);
    Reaction constrain(std::string name, OneSided contact);
    Reaction constrain(std::string name, Friction contact);
    /// The generalized force of one constraint. It is λ ∂G/∂q, but in a corner that of all the faces which meet there.
    Expression reactionOn(std::size_t constraint, std::size_t freedom);

    /// A symbol that is 1 in this mode and 0 in the others. A run starts in the first mode whose guards hold.
    Expression mode(const std::string& name);
    void transition(Transition description) { m_transitions.push_back(std::move(description)); }

    /// The time derivative along the motion.
    Expression rate(const Expression& expression) const;
    Vector rate(const Vector& vector) const { return {rate(vector.x), rate(vector.y), rate(vector.z)}; }

    /// The coordinates, followed by the spin components.
    const std::vector<Freedom>& freedoms() const { return m_freedoms; }
    std::size_t coordinateCount() const { return m_coordinateCount; }
    const Expression& kinetic() const { return m_kinetic; }
    const Expression& potential() const { return m_potential; }
    const std::vector<Constraint>& constraints() const { return m_constraints; }
    const std::vector<Expression>& modes() const { return m_modes; }
    const std::vector<Transition>& transitions() const { return m_transitions; }
    std::vector<std::string> eventNames() const;
    std::vector<Channel> ledgerChannels() const { return m_channels.ofLedger(m_kinetic, m_potential); }
    bool fitsStart() const { return m_fitsStart; }

private:
    Reaction add(Constraint constraint);
    Freedom& freedomWithRate(const Expression& rate);

    Parameters m_parameters;
    Channels m_channels;
    Expression m_time = Expression::symbol("t");
    bool m_fitsStart = false;
    std::vector<Freedom> m_freedoms;
    std::size_t m_coordinateCount = 0;
    Expression m_kinetic;
    Expression m_potential;
    std::vector<Constraint> m_constraints;
    std::vector<Expression> m_modes;
    std::vector<Transition> m_transitions;
};

} // namespace clab
