#pragma once

#include "core/mechanics/system.h"
#include "core/model/presentation.h"
#include "core/model_files/scope.h"

namespace clab {

/// A model file on its way into a System and a Presentation: what its readers hand on to one another.
struct Draft {
    /// A particle, a point, or the path in configuration space.
    struct Site {
        std::string name;
        Vector at;
        std::optional<Expression> mass;   // of a particle
        std::optional<Expression> radius; // if the file gives one
        /// Along each axis, the freedom that the site's component is. Constraints on those can be drawn.
        std::array<std::optional<std::size_t>, 3> freedoms;
        bool isFree = false; // whether each component is a freedom or a constant
    };

    enum class Look : std::uint8_t { Rod, String, Surface, Wire, None, Automatic };

    struct Rule {
        TomlValue entry;
        Comparison comparison;
        Look look = Look::Automatic;
        std::vector<Expression> row;    // ∂G/∂q, or ∂G/∂q̇ for a constraint on velocities
        std::vector<std::size_t> sites; // whose freedoms it involves
    };

    enum class Link : std::uint8_t { Rod, String, Spring };

    /// Then links are thinner, and only the last site leaves a trail.
    bool isCrowded() const { return sites.size() > 4; }
    /// A string sags where its ends are closer than `length`.
    void drawLink(Link link, const Vector& from, const Vector& to, bool startsAtPivot, const Expression& length = 0);

    const System::Freedom& freedom(std::size_t index) const { return system.freedoms()[index]; }
    /// Takes a value for each freedom, and gives those of a site's as a vector.
    template <typename Value>
    static Vector along(const Site& site, const Value& value) {
        const auto part = [&](std::size_t axis) {
            return site.freedoms[axis] ? Expression(value(*site.freedoms[axis])) : Expression();
        };
        return {part(0), part(1), part(2)};
    }
    Vector partOf(const Rule& rule, const Site& site) const {
        return along(site, [&](std::size_t i) { return rule.row[i]; });
    }
    Vector reactionOn(std::size_t rule, const Site& site) const {
        return along(site, [&](std::size_t i) { return rules[rule].row[i].is(0) ? 0 : system.reactionOn(rule, i); });
    }
    /// A number for the default parameters at t = 0. `stray` moves the start to a point with nothing special about it.
    double sample(const Expression& formula, int stray = 0);

    const TomlValue& root;
    System& system;
    Presentation& show;
    Scope scope;
    std::vector<Site> sites;
    std::vector<Rule> rules; // one for each of the system's constraints
    Expression ownKinetic;   // without the particles'
    Bindings defaults;       // each parameter's number
    std::map<int, Substitution> samplers;
    std::optional<Expression> underside; // the least height of the solids that move
    bool hasGround = false;              // a surface or a plane, which gives the eye enough to hold on to
};

/// The entries of a table, of which there may be at most `most`.
std::vector<TomlValue> limitedEntries(const TomlValue& root, std::string_view table, std::size_t most);

/// The colour of a constraint's force.
Idea ideaOfConstraint(std::size_t index);

// The stages, in their order. Each throws FileError.

/// Parameters, coordinates, particles, definitions and points: all that formulas can name.
void readNames(Draft& draft);
/// Starting values, energies, forces and constraints.
void readMechanics(Draft& draft);
/// The channels that every model file gets, the file's own, and the first graphs.
void readChannels(Draft& draft);
/// Bodies and their arrows.
void drawBodies(Draft& draft);
/// Rods, strings, wires and surfaces, from the constraints.
void drawConstraints(Draft& draft);
/// The shapes under [draw].
void readDrawing(Draft& draft);
/// A floor with shadows, where there is no ground.
void drawFloor(Draft& draft);
void writeTextbook(Draft& draft);

} // namespace clab
