#pragma once

#include "core/mechanics/system.h"

namespace clab {

/// A place where a formula changes branch: a corner of a rule, a step or a kink in an energy, a jump of a force.
/// It is a constraint too, which closes where the motion is pushed onto it from both sides: Filippov's sliding mode.
struct Switch {
    /// Whose force it is, while it is closed.
    enum class Owner : std::uint8_t { Rule, AppliedForce, Drag };

    std::size_t constraint = 0; // its own, whose rule is its test
    Expression side;
    Owner owner = Owner::Rule;
    std::size_t rule = 0; // the constraint that has the corner
};

/// The energies, forces and constraints of a system as smooth formulas, each on the branches that its switches choose.
struct PiecewiseSystem {
    explicit PiecewiseSystem(const System& system);

    Expression kinetic;
    Expression potential;
    Expression weight;
    Expression gyroscopic;
    Expression drivenAppliedPower;
    Expression drivenDragPower;
    std::vector<Expression> applied; // for each freedom
    std::vector<Expression> drag;
    std::vector<std::vector<Expression>> guards; // for each transition
    std::vector<Constraint> constraints;         // the system's, then one for each switch
    std::vector<Switch> switches;                // a test depends only on the sides before it
};

} // namespace clab
