#pragma once

#include "core/assembly/assembly.h"

namespace clab {

/// One piece of a track, as it is described.
struct TrackPiece {
    enum class Kind : std::uint8_t { Straight, ToPoint, Arc, Curve };

    Kind kind = Kind::Straight;
    Expression amount; // a length or an angle
    Expression radius;
    Vector point;        // to which it leads; or the curve, as formulas of `variable`
    Expression variable; // which runs over `range`
    std::array<Expression, 2> range;
};

/// A piece in its place, or a part of one. It bends by less than half a turn, unless it is a curve.
struct Section {
    enum class Kind : std::uint8_t { Line, Arc, Curve };

    /// A curve at a `share` of its range.
    Vector pointAt(const Expression& at) const { return mapped(point, Substitution({{share, at}})); }
    Vector slopeAt(const Expression& at) const { return mapped(slope, Substitution({{share, at}})); }
    /// The way along a curve up to there.
    Expression wayTo(const Expression& at) const;

    Kind kind = Kind::Line;
    std::array<Vector, 2> ends;
    std::array<Vector, 2> tangents;
    Vector across;  // at right angles to all its tangents, or as nearly as may be; tangent × across is its side
    Expression way; // to its start
    Expression length;
    bool mayHaveCorner = false; // at its start

    Vector centre; // of an arc
    Expression radius;
    Expression sense; // 1 if it turns to its side, else −1

    Expression share; // of a curve, from 0 to 1
    Vector point, slope;
    int parts = 1; // how many it takes for each to be nearly straight
};

/// Lays pieces one after another. A ball of this `radius` gets an arc round each corner that it can roll over.
std::vector<Section> layTrack(Assembly& assembly, const std::string& name, const std::vector<TrackPiece>& pieces,
                              const Vector& start, const Expression& heading, const Expression& radius);

/// The direction at an angle above +x, and what a track in that plane is `across`.
std::pair<Vector, Vector> headingOf(const Assembly& assembly, const Expression& angle);

} // namespace clab
