#pragma once

#include "app/scene/stretch.h"
#include "app/style/numbers.h"
#include "core/experiment/results.h"
#include "core/scene/locus_shape.h"

#include <QVector3D>

#include <set>

namespace clab {

/// The value in a slot of a picture, at some time.
using SlotValues = std::function<double(Slot)>;
/// Metres of arrow for one of each unit.
using ArrowScales = std::map<std::string, double>;
using HiddenLayers = std::set<std::string>;

struct Sphere {
    QVector3D centre;
    float radius = 0;
};

struct PlacedArrow {
    std::size_t index = 0; // among the view's arrows
    QVector3D tail;
    QVector3D tip;
    double magnitude = 0;
};

/// What a view must hold over a whole recording. This fixes the camera and the scales before anything is played.
struct Framing {
    /// With `held`, the frame only grows and the arrows only shrink.
    static Framing of(const Results& results, const Stretch& stretch, std::size_t view, const HiddenLayers& hidden,
                      const Framing* held, bool follows);

    /// Relative to where the camera has followed to.
    std::vector<Sphere> contents;
    ArrowScales scales;
    /// For each run and arrow, its largest magnitude; 0 if that is noise.
    std::vector<std::vector<double>> largest;
    /// The ball that holds the bodies' motion, round which wires and surfaces are drawn.
    LocusShape::Ball action;
    /// The corners of the box that holds bodies and apparatus.
    QVector3D low;
    QVector3D high;
    /// Of a body whose model gives it no size.
    double usualRadius = 0;

    double radiusOf(double declared) const { return declared < 0 ? -declared * usualRadius : declared; }
};

const Picture::View& viewOf(const Results& results, std::size_t view, std::size_t run);

/// Where a run's origin is drawn.
QVector3D laneOf(const Results& results, std::size_t view, std::size_t run);

double magnitudeAt(const SlotValues& values, Slot first);

/// The arrows that are shown and have a value.
std::vector<PlacedArrow> placeArrows(const Picture::View& view, const SlotValues& values, const ArrowScales& scales,
                                     const HiddenLayers& hidden);

} // namespace clab
