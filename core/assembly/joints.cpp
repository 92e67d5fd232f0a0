#include "core/assembly/joints.h"

#include "core/support/errors.h"

namespace clab {
namespace {

class JointBuilder {
public:
    JointBuilder(Assembly& assembly, const JointPlan& plan)
        : m_assembly(assembly), m_plan(plan), m_first(*plan.first),
          m_second(plan.second != nullptr ? *plan.second : m_ground), m_joint{plan} {
        m_ground.angle = 0;
    }

    Joint build() {
        using Kind = JointPlan::Kind;
        place();
        const bool passesTorque = !m_first.isParticle() && !m_second.isParticle() && m_plan.kind != Kind::Ball;
        if (m_plan.kind == Kind::Slider)
            guide();
        else
            pin();
        if (passesTorque && !m_assembly.plane)
            for (const Vector& across : {m_directions.x, m_directions.y})
                keepAtRightAngles(m_directions.z, across);
        if (passesTorque && m_plan.kind == Kind::Hinge)
            measureAngle();
        else if (passesTorque && m_assembly.plane)
            keepAtRightAngles(m_assembly.plane->first, m_assembly.plane->second);
        else if (passesTorque)
            keepAtRightAngles(m_directions.x, m_directions.y);
        m_plan.first->isGuided = m_first.isGuided || (passesTorque && m_plan.kind != Kind::Hinge);

        addLoads(Load::Kind::Spring, spring());
        if (m_plan.drive)
            drive(*m_plan.drive);
        addLoads(Load::Kind::Joint, {m_joint.force, m_joint.torque});
        return m_joint;
    }

private:
    struct Wrench {
        Vector force;
        Vector torque;
    };

    /// A direction of the start, as a body carries it along.
    Vector carried(const Body& body, const Vector& direction) {
        const Axes start{m_assembly.atStart(body.axes.x), m_assembly.atStart(body.axes.y),
                         m_assembly.atStart(body.axes.z)};
        return body.axes.toSpace(start.toOwn(direction));
    }

    Vector armOf(const Body& body) {
        const Vector arm = m_plan.at - m_assembly.atStart(body.centre);
        if (!body.isParticle())
            return carried(body, arm);
        m_assembly.require(1e-9 * norm(m_plan.at) - norm(m_assembly.inPlane(arm)),
                           Message("%1 must be at %2, as a particle has no size; a rod reaches further",
                                   {Quoted(m_plan.name), Quoted(body.name)}));
        return {};
    }

    void place() {
        const Quoted name(m_plan.name);
        const bool isHinge = m_plan.kind == JointPlan::Kind::Hinge;
        const bool isSlider = m_plan.kind == JointPlan::Kind::Slider;
        const bool hasMotion =
            isSlider ? !m_second.isParticle() : isHinge && !m_first.isParticle() && !m_second.isParticle();
        if (!hasMotion && (isSlider || m_plan.drive || !m_plan.stiffness.is(0) || !m_plan.damping.is(0)))
            throw InputError(
                isSlider ? Message("a particle cannot carry the slider %1; name it first", {name})
                         : Message("%1 has no angle or travel; only a hinge between bodies or a slider has", {name}));
        m_assembly.requirePositive(norm(m_plan.axis), Message("the axis of %1 has no direction", {name}));
        const Vector axis = unit(m_plan.axis);
        if (m_assembly.plane && isHinge)
            m_assembly.require(1e-9 - norm(m_assembly.inPlane(axis)),
                               Message("the axis of %1 must be at right angles to the plane", {name}));
        else if (m_assembly.plane && isSlider)
            m_assembly.require(1e-9 - abs(dot(axis, m_assembly.plane->normal)),
                               Message("the axis of %1 must lie in the plane", {name}));
        const auto [x, y] = tangentsOf(axis, axis.z);
        m_directions = {m_assembly.plane && isSlider ? cross(m_assembly.plane->normal, axis) : x, y, axis};

        const Vector arm = armOf(m_first);
        const Vector otherArm = armOf(m_second);
        m_size = m_assembly.atStart(norm(arm) + norm(otherArm)) + norm(m_plan.at) + m_first.shape.reach();
        m_joint.at = m_first.centre + arm;
        m_joint.base = m_second.centre + otherArm;
        m_joint.axis = carried(m_second, axis);
        m_joint.sideways = carried(m_second, m_directions.x);
    }

    Expression constrain(const Expression& rule, const Expression& size = 1) {
        return m_assembly.system
            .add({.name = m_plan.name, .kind = PositionEquality(), .rule = rule, .size = size, .setsStart = true})
            .multiplier;
    }

    void keepTogetherAlong(const Vector& direction) {
        m_joint.force = m_joint.force + constrain(dot(m_joint.at - m_joint.base, direction), m_size) * direction;
    }

    void pin() {
        const Axes space;
        for (const Vector& axis : {space.x, space.y, space.z})
            if (!vanishes(m_assembly.inPlane(axis)))
                keepTogetherAlong(axis);
    }

    void guide() {
        keepTogetherAlong(m_joint.sideways);
        if (!m_assembly.plane)
            keepTogetherAlong(carried(m_second, m_directions.y));
        m_joint.motion = dot(m_joint.at - m_joint.base, m_joint.axis);
        m_joint.rate = m_assembly.system.rate(m_joint.motion);
    }

    void keepAtRightAngles(const Vector& ofFirst, const Vector& ofSecond) {
        const Vector a = carried(m_first, ofFirst);
        const Vector b = carried(m_second, ofSecond);
        m_joint.torque = m_joint.torque + constrain(dot(a, b)) * cross(a, b);
    }

    /// In space, only its rate is a formula of the positions, as it counts whole turns.
    void measureAngle() {
        m_joint.rate = dot(m_first.spin - m_second.spin, m_joint.axis);
        m_joint.motion = m_first.angle && m_second.angle
                             ? dot(m_directions.z, m_assembly.plane->normal) * (*m_first.angle - *m_second.angle)
                             : m_assembly.system.integral(0, 1, [this](const Expression&) { return m_joint.rate; });
    }

    Wrench alongFreedom(const Expression& effort) const {
        return m_plan.kind == JointPlan::Kind::Slider ? Wrench{effort * m_joint.axis, {}}
                                                      : Wrench{{}, effort * m_joint.axis};
    }

    void drive(const Expression& motion) {
        m_assembly.require(
            1e-12 - abs(m_assembly.atStart(motion)),
            Message("the drive of %1 must be 0 at t = 0, since it counts from the start", {Quoted(m_plan.name)}));
        const Wrench wrench =
            alongFreedom(constrain(m_joint.motion - motion, m_plan.kind == JointPlan::Kind::Slider ? m_size : 1));
        m_joint.force = m_joint.force + wrench.force;
        m_joint.torque = m_joint.torque + wrench.torque;
    }

    Wrench spring() {
        m_assembly.require(m_plan.damping, Message("the damping of %1 may not be negative", {Quoted(m_plan.name)}));
        m_assembly.system.addPotential(m_plan.stiffness / 2 * square(m_joint.motion));
        m_assembly.system.apply(-m_plan.damping * m_joint.rate, m_joint.rate, System::Booking::Drag);
        return alongFreedom(-m_plan.stiffness * m_joint.motion - m_plan.damping * m_joint.rate);
    }

    void addLoads(Load::Kind kind, const Wrench& wrench) {
        if (vanishes(wrench.force) && vanishes(wrench.torque))
            return;
        m_assembly.loads.push_back({kind, &m_first, m_plan.name, m_joint.at, wrench.force, wrench.torque});
        if (m_plan.second != nullptr)
            m_assembly.loads.push_back(
                {kind, &m_second, m_plan.name, m_joint.at, -wrench.force, -wrench.torque, 1, m_first.mass.has_value()});
    }

    Assembly& m_assembly;
    const JointPlan& m_plan;
    Body m_ground;
    const Body& m_first;
    const Body& m_second;
    Joint m_joint;
    Axes m_directions; // at the start, with z along the axis
    Expression m_size;
};

} // namespace

Joint addJoint(Assembly& assembly, const JointPlan& plan) {
    return JointBuilder(assembly, plan).build();
}

} // namespace clab
