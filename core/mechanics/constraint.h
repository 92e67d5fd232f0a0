#pragma once

#include "core/expression/expression.h"

#include <map>
#include <span>
#include <variant>
#include <vector>

namespace clab {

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

/// G(t, q) = 0, in the modes where `during` is 1.
struct PositionEquality {
    Expression during = 1;
};

/// A q̇ + b = 0, in the modes where `during` is 1.
struct VelocityEquality {
    Expression during = 1;
};

/// No model declares switches; see PiecewiseSystem.
struct PositionSwitch {};
struct VelocitySwitch {};

struct Constraint {
    std::string name;
    std::variant<PositionEquality, VelocityEquality, OneSided, Friction, PositionSwitch, VelocitySwitch> kind;
    Expression rule; // G, or the velocity that must vanish
    Reaction reaction;

    template <typename Alternative>
    bool is() const {
        return std::holds_alternative<Alternative>(kind);
    }
    /// Null for another kind.
    template <typename Alternative>
    const Alternative* as() const {
        return std::get_if<Alternative>(&kind);
    }

    bool isEquality() const { return is<PositionEquality>() || is<VelocityEquality>(); }
    bool isSwitch() const { return is<PositionSwitch>() || is<VelocitySwitch>(); }
    bool isRatchet() const { return is<OneSided>() && as<OneSided>()->isRatchet; }
    bool restrictsPosition() const {
        return is<PositionEquality>() || is<PositionSwitch>() || (is<OneSided>() && !isRatchet());
    }
    /// The velocities that a rough contact holds at zero beside its rule.
    std::span<const Expression> slips() const {
        return is<OneSided>() ? as<OneSided>()->slip : std::span<const Expression>();
    }
};

} // namespace clab
