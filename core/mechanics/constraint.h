#pragma once

#include "core/expression/expression.h"
#include "core/support/message.h"

#include <array>
#include <map>
#include <optional>
#include <variant>

namespace clab {

/// What the engine finds out about one row of a constraint.
struct RowForce {
    Expression multiplier = Expression::symbol("lambda");     // λ, so that the reaction is λ ∂G/∂q
    Expression determined = Expression::symbol("determined"); // 0 while other constraints repeat it, else 1
    Expression needed = Expression::symbol("needed");         // of a slip: the λ that would make it stick
};

/// The same about the whole constraint, for use in channels and pictures.
struct Reaction : RowForce {
    Expression holds = Expression::symbol("holds");   // 1 while it does, else 0
    Expression sticks = Expression::symbol("sticks"); // 1 while its friction holds too
    std::vector<RowForce> friction;                   // along each slip
    std::map<std::size_t, Expression> forces;         // by freedom, as far as System::reactionOn() was asked
};

/// A wall or a string: gap ≥ 0.
struct OneSided {
    Expression gap;
    Expression restitution;
    std::string releaseEvent;
    std::string impactEvent;
    bool isRatchet = false; // then `gap` is a velocity, A q̇ + b
};

/// G(t, q) = 0.
struct PositionEquality {};

/// A q̇ + b = 0.
struct VelocityEquality {};

/// No model declares switches; see PiecewiseSystem.
struct PositionSwitch {};
struct VelocitySwitch {};

/// What keeps a constraint from sliding while it holds.
struct Friction {
    struct Coulomb {
        Expression staticCoefficient;
        Expression kineticCoefficient;
        /// The normal force is the length of (a·λ′ + b·λ, c·λ), where λ′ belongs to the constraint before this one.
        std::array<Expression, 3> load{0, 0, 1};
        std::string slipEvent;
        std::string gripEvent;
        std::string reverseEvent;
    };

    /// Components of the sliding velocity. Coulomb's law takes one, or two at right angles.
    std::vector<Expression> slips;
    std::optional<Coulomb> coulomb; // without it they never slip, and an impact reverses them too
};

/// Those with one name are parts of one thing, such as the corners of a block on a floor, and have their events
/// together.
struct Constraint {
    std::string name;
    std::variant<PositionEquality, VelocityEquality, OneSided, PositionSwitch, VelocitySwitch> kind;
    Expression rule;       // G, or the velocity that must vanish
    Expression during = 1; // a formula of modes that is positive while it exists
    Friction friction;
    Expression size; // of the terms in G that are no coordinates, if it is known
    /// For the points at which two bodies touch, the place of the first. Only the sum of their forces is reported, and
    /// that may be determined although they are not.
    std::optional<std::size_t> sum;
    bool setsStart = false; // whether the starting rates that were left open are chosen to keep it
    Message violation;      // in place of the usual words for a start that violates it; the distance is appended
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
    bool isRough() const { return !friction.coulomb && !friction.slips.empty(); }

    bool restrictsPosition() const {
        return is<PositionEquality>() || is<PositionSwitch>() || (is<OneSided>() && !isRatchet());
    }
};

} // namespace clab
