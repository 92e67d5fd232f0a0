#pragma once

#include "core/scene/footage.h"

#include <map>
#include <set>

namespace clab {

using HiddenLayers = std::set<std::string>;

struct PlacedBody {
    const View::Body* body = nullptr;
    std::size_t run = 0;
    Sphere sphere;
};

struct PlacedArrow {
    const View::Arrow* arrow = nullptr;
    std::size_t run = 0;
    Vec3 tail, tip;
    double magnitude = 0;
    bool isNegative = false; // see View::Arrow::amount
};

/// What a view must hold over the whole footage, whatever its size. This fixes the camera and the scales before
/// anything is played.
struct Framing {
    /// Unless it `follows`, the camera stands still.
    static Framing of(const Footage& footage, std::size_t view, const HiddenLayers& hidden, bool follows,
                      const Framing* held);

    /// Those that have a place, with the solids.
    std::vector<PlacedBody> bodiesIn(const Glance& glance, const Footage& footage) const;
    /// Those that are shown and have a value, at `factor` times the scales.
    std::vector<PlacedArrow> arrowsIn(const Glance& glance, const Footage& footage, const HiddenLayers& hidden,
                                      double factor = 1) const;

    std::size_t view = 0;
    std::vector<Sphere> contents;         // relative to where the model has carried the camera
    std::map<std::string, double> scales; // metres of arrow for one of each unit
    /// For each run and arrow, its largest magnitude; 0 if that is noise.
    std::vector<std::vector<double>> largest;

    Sphere action;          // holds the bodies' motion; wires and surfaces are drawn round it
    Vec3 low, high;         // the corners of the box that holds bodies and apparatus
    double usualRadius = 0; // of a body whose model gives it no size

    /// If the bodies travel far: the radius of the largest, and that of the sphere which holds them all at any time.
    double travellerRadius = 0, spread = 0;
};

} // namespace clab
