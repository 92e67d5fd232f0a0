#pragma once

#include "core/assembly/assembly.h"

namespace clab {

/// A point at which one body can touch another.
struct TouchPoint {
    Expression gap;               // near 0, the distance between them
    Vector normal;                // towards the first; it is a unit vector where they touch
    Vector arm;                   // from the centre of the first
    std::vector<Vector> tangents; // two, or one in a plane model
    Expression during = 1;
    bool isReversed = false; // whether all this is meant from the second, as for a corner of that
    Expression slope = 1;    // of a gap that is only proportional to the distance
};

struct TouchPoints {
    std::vector<TouchPoint> points;
    Expression distance; // between the two, or a little less round a corner
    Expression size;
    Message violation; // for a start that is beyond one of them, if that is not ruled out before
};

/// Adds the modes that say which face meets which corner. Throws InputError for two shapes that cannot meet.
TouchPoints touchPointsOf(Assembly& assembly, const std::string& contact, const Body& first, const Body& second);

/// For a normal that may point any way. They change abruptly, and only while `apart` is less than about 1.
std::vector<Vector> tangentsAt(const Assembly& assembly, const Vector& normal, const Expression& apart = 0);

} // namespace clab
