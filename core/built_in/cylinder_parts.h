#pragma once

#include "core/assembly/contacts.h"
#include "core/built_in/built_in.h"

/// What the files of the cylinder model share. The derivation is at the top of cylinder.cpp.
namespace clab::models {

struct Cylinder {
    Expression speed, k, vz0, normalSpin0, inwardSpeed, defect, aspect, halfLength, radius, r, m, g, mu;
    std::string section;
    bool bouncing = false;
    bool maySlip = false;
    bool rough = true;

    Expression rho() const { return radius - r; }
    Expression stretch() const { return section == "ellipse" ? aspect : 1; }
    Expression flat() const { return section == "stadium" ? halfLength : 0; }
};

/// The ball where it is, with the directions of the wall there.
struct Ball {
    Particle centre;
    Vector spin;
    Expression across; // G = ρ² − x² − across²
    Vector gradient;
    Vector nu;
    Vector tau;
    Touch wall;
    Expression placeInLap; // the distance along the wall from the start
};

/// The section's equation, as an equality or for a ball that may be inside it.
void writeSection(Textbook& book, const Cylinder& c, const Ball& ball);

void declareRolling(System& system, Presentation& show, const Cylinder& c, const Ball& ball);
void declareBouncing(System& system, Presentation& show, const Cylinder& c, const Ball& ball);

void drawCylinder(System& system, Picture& picture, const Cylinder& c, const Ball& ball);

} // namespace clab::models
