#pragma once

#include "core/assembly/contacts.h"
#include "core/assembly/track_layout.h"

namespace clab {

struct TrackPlan {
    std::string name;
    const Body* rider = nullptr;
    std::optional<Vector> start; // else where its first curve or its rider starts
    Expression heading;
    std::vector<TrackPiece> pieces;
    bool isWire = true; // else the rider lies on its side
    Surfaces surfaces;
};

struct Track {
    TrackPlan plan;
    std::vector<Section> sections;
    Touch touch;
    Expression way; // without a value in flight
};

/// Each section has a mode and constraints of its own, so that a rider meets only the one that it is on, and a track
/// may cross itself. In flight, it can land on the side of any.
Track addTrack(Assembly& assembly, const TrackPlan& plan);

} // namespace clab
