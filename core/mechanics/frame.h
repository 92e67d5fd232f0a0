#pragma once

#include "core/expression/rotation.h"
#include "core/mechanics/channel.h"

#include <set>

namespace clab {

class System;

/// A particle or a rigid body, as far as an observer sees it. Its vectors are in the axes of space.
struct Mass {
    std::string name;
    std::string label;
    Expression mass;
    Vector centre;
    Vector velocity;
    Vector spin;
    Axes axes;
    Axes inertia{{}, {}, {}}; // in its own axes
    Vector ownSpin;           // likewise
    Vector angularMomentum;   // about its centre
};

/// Axes that an observer carries along.
struct Frame {
    std::string name;
    std::string label;
    Vector origin;
    Turn turn;
    Axes axes;
    Vector spin;            // in the axes of space
    bool isDeclared = true; // and not only a body's, whose channels exist once they are asked for

    /// A point of space, in this frame.
    Vector placeOf(const Vector& point) const { return axes.toOwn(point - origin); }
};

/// The motion of a point as a frame sees it, in that frame's axes. Its acceleration there is the true one plus the four
/// inertial terms: Goldstein, Poole and Safko, Classical Mechanics (2002), section 4.10.
struct RelativeMotion {
    struct Term {
        std::string name;
        std::string label;
        Idea idea = Idea::Neutral;
        Vector value;
    };

    RelativeMotion(const System& system, const Frame& frame, const Vector& point, const Vector& pointVelocity);

    Vector position;
    Vector velocity;
    Vector trueAcceleration;
    Vector acceleration;
    std::array<Term, 4> terms; // Coriolis, Euler, centrifugal, translational
};

/// Of all bodies together: the momentum, and the angular momentum about the origin.
std::pair<Vector, Vector> totalMomentaOf(const System& system);
/// Describes the frame `centre_of_mass`, if there are several bodies and that name is free.
void addCentreOfMass(System& system);
/// FRAME.BODY.x and the like, for each body that is not the frame itself.
std::vector<Channel> channelsSeenFrom(const System& system, const Frame& frame);
/// The frames of which a formula names such channels.
std::set<std::string> framesNamedIn(const System& system, std::string_view formula);

} // namespace clab
