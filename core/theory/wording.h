#pragma once

// The theory in words, as the window and the command line both show it.

#include "core/analysis/classification.h"
#include "core/model/textbook.h"
#include "core/theory/equilibria.h"

namespace clab {

inline constexpr std::array sectionsInOrder{
    Textbook::Section::Constraint,  Textbook::Section::Motion,     Textbook::Section::Reaction,
    Textbook::Section::Lagrangian,  Textbook::Section::Steps,      Textbook::Section::Equations,
    Textbook::Section::Hamiltonian, Textbook::Section::Definition, Textbook::Section::Conserved};

Message titleOf(Textbook::Section section);

/// The rows of one thing, such as the five of a hinge, or those that keep a contact from slipping.
struct ConstraintKind {
    Message name;
    Message description; // "fixed, holonomic; 2 conditions"
};

/// Every one that the count of freedoms counts, and those that do not hold now.
std::vector<ConstraintKind> constraintKindsOf(const Equations& equations, const Phase& phase,
                                              const Classification& found);
/// "3 coordinates − rank 2 = 1 degree of freedom".
Message freedomCountOf(const Classification& found);

/// The model's own angles, where it has one for each degree of freedom; or else the coordinates, and the axes of
/// bodies.
std::vector<std::size_t> tellingChannelsOf(const Equations& equations, std::size_t freedoms);
/// That of its coordinate, or of a spin's component.
const Channel& channelOfFreedom(const Equations& equations, std::size_t freedom);
/// The coordinates, and the parts of each quaternion as NAME.turn_w to NAME.turn_z.
std::vector<std::pair<std::string, double>> namedPositionsOf(const Equations& equations, const State& state);

Message equilibriaHeadingOf(const Equilibria& equilibria);
Message stabilityOf(const Equilibrium& equilibrium);
/// "theta = 66.9°".
Message placeOf(const Trace& trace, const Equilibrium& equilibrium);
/// "ω = 4.6 rad/s", "grows at 3 1/s" or "free".
Message rateOf(const Equilibrium::Mode& mode, bool isOfFamily);
/// "theta1 : theta2 = 1 : −0.7", of the largest few.
Message shapeOf(const Trace& trace, const Equilibrium::Mode& mode);

/// One for each pair, and for each that is repeated.
std::vector<Message> eigenvalueTextsOf(const std::vector<std::complex<double>>& eigenvalues);
Message verdictOn(const std::vector<std::complex<double>>& eigenvalues);

} // namespace clab
