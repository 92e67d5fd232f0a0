#pragma once

#include "core/expression/expression.h"

#include <map>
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

} // namespace clab
