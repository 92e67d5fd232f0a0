#pragma once

#include "core/theory/notation.h"

namespace clab {

/// Aᵀλ for each freedom, as a sum of letters times formulas. A force that the free-body diagrams show has its symbol
/// there, and any other has its multiplier.
Expressions constraintForcesOf(Notation& notation);

/// The letter for the part along a freedom of a force that has the letter `whole`: N_x, τ_N or Q_N.
std::string letterAlong(const Notation& notation, std::size_t freedom, const std::string& whole);

} // namespace clab
