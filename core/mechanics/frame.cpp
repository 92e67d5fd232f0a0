#include "core/mechanics/frame.h"

#include "core/expression/names.h"
#include "core/mechanics/system.h"
#include "core/support/text.h"

namespace clab {

RelativeMotion::RelativeMotion(const System& system, const Frame& frame, const Vector& point,
                               const Vector& pointVelocity)
    : position(frame.placeOf(point)) {
    const Axes& axes = frame.axes;
    const Vector spin = axes.toOwn(frame.spin);
    const Vector originVelocity = system.rate(frame.origin);
    velocity = axes.toOwn(pointVelocity - originVelocity) - cross(spin, position);
    terms = {{
        {"coriolis", sayLater("Coriolis"), Idea::Coriolis, -2 * cross(spin, velocity)},
        {"euler", sayLater("Euler"), Idea::Euler, -cross(axes.toOwn(system.rate(frame.spin)), position)},
        {"centrifugal", sayLater("Centrifugal"), Idea::Centrifugal, -cross(spin, cross(spin, position))},
        {"translational", sayLater("Translational"), Idea::Translational, -axes.toOwn(system.rate(originVelocity))},
    }};
    acceleration = trueAcceleration = axes.toOwn(system.rate(pointVelocity));
    for (const Term& term : terms)
        acceleration = acceleration + term.value;
}

std::pair<Vector, Vector> totalMomentaOf(const System& system) {
    Vector linear, angular;
    for (const Mass& mass : system.masses()) {
        linear = linear + mass.mass * mass.velocity;
        angular = angular + mass.mass * cross(mass.centre, mass.velocity) + mass.angularMomentum;
    }
    return {linear, angular};
}

void addCentreOfMass(System& system) {
    const std::string name = "centre_of_mass";
    if (system.masses().size() < 2 || indexOfName(system.frames(), name) >= 0)
        return;
    Expression total;
    Vector moment;
    for (const Mass& mass : system.masses()) {
        total += mass.mass;
        moment = moment + mass.mass * mass.centre;
    }
    system.describe(
        Frame{.name = name, .label = sayLater("the centre of mass"), .origin = moment / total, .isDeclared = false});
}

std::vector<Channel> channelsSeenFrom(const System& system, const Frame& frame) {
    std::vector<Channel> channels;
    for (const Mass& mass : system.masses()) {
        if (mass.name == frame.name)
            continue;
        const RelativeMotion motion(system, frame, mass.centre, mass.velocity);
        const std::string of = system.masses().size() > 1 ? mass.name : "";
        // In the name and the symbol, # stands for the axis.
        const auto add = [&](const Channel& pattern, const Vector& vector) {
            for (std::size_t i = 0; i < 3; ++i) {
                Channel& channel = channels.emplace_back(pattern);
                channel.name[channel.name.find('#')] = channel.symbol[channel.symbol.find('#')] = "xyz"[i];
                channel.name = joined({frame.name, mass.name, channel.name}, ".");
                channel.symbol += of.empty() ? "" : (channel.symbol.find('_') == std::string::npos ? "_" : " ") + of;
                channel.label = say("%1 %2 of %3, seen from %4",
                                    {say(pattern.label), std::string(1, "xyz"[i]), say(mass.label), say(frame.label)});
                channel.formula = componentsOf(vector).at(i);
                channel.onRequest = true;
            }
        };
        add({"#", sayLater("Position"), "#′", "m", Idea::Position}, motion.position);
        add({"#_dot", sayLater("Velocity"), "v′_#", "m/s", Idea::Velocity}, motion.velocity);
        add({"#_ddot", sayLater("Acceleration"), "a′_#", "m/s²", Idea::Acceleration}, motion.acceleration);
        for (const RelativeMotion::Term& term : motion.terms)
            add({term.name + "_#", term.label, term.label + "_#", "m/s²", term.idea}, term.value);
    }
    return channels;
}

std::set<std::string> framesNamedIn(const System& system, std::string_view formula) {
    std::set<std::string> names;
    while (!formula.empty()) {
        const std::size_t length = nameLength(formula);
        const std::string name = std::string(".").append(formula.substr(0, length));
        formula.remove_prefix(std::max<std::size_t>(length, 1));
        if (std::ranges::count(name, '.') < 3)
            continue;
        for (const Frame& frame : system.frames())
            for (const Mass& mass : system.masses())
                if (name.find(joined({"", frame.name, mass.name, ""}, ".")) != std::string::npos)
                    names.insert(frame.name);
    }
    return names;
}

} // namespace clab
