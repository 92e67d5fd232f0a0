#pragma once

#include "core/expression/vector.h"
#include "core/mechanics/channel.h"
#include "core/mechanics/parameter.h"

#include <map>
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

/// What the engine finds out about a constraint, for use in channels and guards.
struct Reaction {
    Expression multiplier = Expression::symbol("lambda");     // λ, so that the reaction is λ ∂G/∂q
    Expression needed = Expression::symbol("needed");         // the λ that would make it hold
    Expression holds = Expression::symbol("holds");           // 1 while it does, else 0
    Expression determined = Expression::symbol("determined"); // 0 while other constraints repeat it, else 1
    std::map<std::size_t, Expression> forces;                 // by freedom, as far as System::reactionOn() was asked
};

/// A wall or a string: gap ≥ 0.
struct OneSided {
    Expression gap;
    Expression restitution;
    std::vector<Expression> slip; // sliding velocities of a rough contact, which an impact reverses too
    std::string releaseEvent;
    std::string impactEvent;
    bool isRatchet = false; // then `gap` is a velocity, A q̇ + b
};

/// Coulomb friction against one sliding velocity.
struct Friction {
    Expression slip;
    Expression staticLimit;
    Expression kineticForce;
    std::string slipEvent;
    std::string gripEvent;
    std::string reverseEvent;
};

struct Constraint {
    enum class Kind : std::uint8_t { Position, Velocity, OneSided, Friction, PositionSwitch, VelocitySwitch };

    std::string name;
    Kind kind = Kind::Position;
    Expression rule; // G, or the velocity that must vanish
    Expression during = 1;
    OneSided oneSided;
    Friction friction;
    Reaction reaction;

    bool isEquality() const { return kind == Kind::Position || kind == Kind::Velocity; }
    /// No model declares these; see PiecewiseSystem.
    bool isSwitch() const { return kind == Kind::PositionSwitch || kind == Kind::VelocitySwitch; }
    bool restrictsPosition() const {
        return kind == Kind::Position || kind == Kind::PositionSwitch ||
               (kind == Kind::OneSided && !oneSided.isRatchet);
    }
};

/// Leaves a mode when `guard` falls below zero. Without a mode to go to, the run ends there.
struct Transition {
    Expression from;
    std::optional<Expression> to;
    Expression guard;
    std::string event; // empty for a change of mode that is no news to the user
};

/// The symbols of the energy ledger.
struct Ledger {
    Expression reactionPower = Expression::symbol("reaction_power");
    Expression reactionWork = Expression::symbol("reaction_work");
    Expression appliedWork = Expression::symbol("applied_work");
    Expression dissipated = Expression::symbol("dissipated");
    Expression changeWork = Expression::symbol("change_work");
    Expression startEnergy = Expression::symbol("start_energy");
    Expression constraintError = Expression::symbol("constraint_error");
    Expression digits = Expression::symbol("digits");
};

/// The option taken for each choice, by name.
using Choices = std::map<std::string, int>;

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
    /// An angle whose turns are counted.
    struct Winding {
        Expression y;
        Expression x;
        Expression start;
        Expression near; // what the angle was, less than half a turn ago
    };
    /// Keeps its value until its event.
    struct Memory {
        Expression symbol;
        Expression start;
        Expression update;
        std::string event;
    };
    struct Requirement {
        Expression margin;
        std::string complaint;
        bool strict = false;
    };

    explicit System(Choices choices = {}) : m_choices(std::move(choices)) {}

    const Expression& time() const { return m_time; }
    const Expression& eventCount() const { return m_eventCount; }
    const Ledger& ledger() const { return m_ledger; }

    /// Declare every parameter whatever the choices are, so that a model has one list of them.
    Expression parameter(Parameter description);
    /// Returns the option taken. The first is the default.
    std::string choice(Parameter description);
    /// For a description that could not be completed before.
    Parameter& parameterAt(std::size_t index) { return m_parameters[index]; }

    /// A formula of the parameters that typed values may use by name.
    void define(const std::string& name, const Expression& formula) { m_definitions[name] = formula; }

    /// Makes a parameter a formula of the others, for as long as it is not set.
    void setDefault(const std::string& name, const Expression& formula) { m_defaults[name] = formula; }
    /// Refuses parameters for which `margin` is negative. In `complaint`, {name} stands for a parameter's value.
    void require(const Expression& margin, std::string complaint);
    void requirePositive(const Expression& margin, std::string complaint);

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

    /// atan2(y, x), counting whole turns from `start`.
    Expression windingAngle(const Expression& y, const Expression& x, const Expression& start);
    Expression count(const std::string& event);
    /// `formula` as it was just after the latest `event`.
    Expression latest(const std::string& event, const Expression& formula, const Expression& start);

    /// Returns the formula, for further use.
    Expression channel(Channel description);
    /// Three channels: `description`, with x, y and z added to its name and label, and in place of # in its symbol.
    void channels(const Channel& description, const Vector& formula);

    /// The time derivative along the motion.
    Expression rate(const Expression& expression) const;
    Vector rate(const Vector& vector) const { return {rate(vector.x), rate(vector.y), rate(vector.z)}; }

    const std::vector<Parameter>& parameters() const { return m_parameters; }
    const std::vector<Expression>& parameterSymbols() const { return m_parameterSymbols; }
    const std::map<std::string, Expression>& definitions() const { return m_definitions; }
    const std::vector<Requirement>& requirements() const { return m_requirements; }
    /// The coordinates, followed by the spin components.
    const std::vector<Freedom>& freedoms() const { return m_freedoms; }
    std::size_t coordinateCount() const { return m_coordinateCount; }
    const Expression& kinetic() const { return m_kinetic; }
    const Expression& potential() const { return m_potential; }
    const std::vector<Constraint>& constraints() const { return m_constraints; }
    const std::vector<Expression>& modes() const { return m_modes; }
    const std::vector<Transition>& transitions() const { return m_transitions; }
    const std::vector<Memory>& memories() const { return m_memories; }
    const std::vector<Channel>& channels() const { return m_channels; }
    std::vector<std::string> eventNames() const;
    /// The channels of the ledger, which every model has.
    std::vector<Channel> ledgerChannels() const;
    const std::map<std::string, Expression>& defaults() const { return m_defaults; }
    bool fitsStart() const { return m_fitsStart; }
    const std::vector<Winding>& windings() const { return m_windings; }

private:
    Reaction add(Constraint constraint);
    Freedom& freedomWithRate(const Expression& rate);

    Choices m_choices;
    Expression m_time = Expression::symbol("t");
    Expression m_eventCount = Expression::symbol("events");
    std::vector<Parameter> m_parameters;
    std::vector<Expression> m_parameterSymbols;
    std::map<std::string, Expression> m_definitions;
    std::map<std::string, Expression> m_defaults;
    Ledger m_ledger;
    bool m_fitsStart = false;
    std::vector<Winding> m_windings;
    std::vector<Requirement> m_requirements;
    std::vector<Freedom> m_freedoms;
    std::size_t m_coordinateCount = 0;
    Expression m_kinetic;
    Expression m_potential;
    std::vector<Constraint> m_constraints;
    std::vector<Expression> m_modes;
    std::vector<Transition> m_transitions;
    std::vector<Memory> m_memories;
    std::vector<Channel> m_channels;
};

} // namespace clab
