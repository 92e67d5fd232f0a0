#pragma once

#include "core/assembly/assembly.h"

namespace clab {

struct JointPlan {
    enum class Kind : std::uint8_t { Hinge, Ball, Slider, Weld };

    std::string name;
    Kind kind = Kind::Hinge;
    Body* first = nullptr;
    Body* second = nullptr; // or the ground
    // In space, at the start.
    Vector at;
    Vector axis{0, 0, 1};
    // Along the freedom of a hinge or a slider.
    Expression stiffness;
    Expression damping;
    std::optional<Expression> drive;
};

struct Joint {
    JointPlan plan;
    Vector at;         // on the first body
    Vector base;       // on the second
    Vector axis;       // likewise
    Vector sideways;   // at right angles to that
    Expression motion; // the angle or the travel of the first against the second
    Expression rate;
    // On the first, about `at`.
    Vector force;
    Vector torque;
};

Joint addJoint(Assembly& assembly, const JointPlan& plan);

} // namespace clab
