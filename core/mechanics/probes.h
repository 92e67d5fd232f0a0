#pragma once

#include "core/mechanics/auxiliary_states.h"
#include "core/mechanics/block.h"

namespace clab {

/// The place of a number among the probes of its kind, or of the first of a vector's three.
using Slot = std::size_t;

/// Formulas that are read off a motion beside its channels, for whatever shows it.
struct Probes {
    /// Slots that tell how large a run's lengths or forces are, where its channels may not.
    struct Yardstick {
        Block block;
        std::string unit;
    };

    /// Symbols that the engine fills in, for the virtual displacement that is nearest to the real one.
    struct Displacement {
        Expressions allowed;                           // its components
        Expression instant = Expression::symbol("dt"); // the time in which the real one is a unit long
        Expression work = Expression::symbol("virtual work");
    };

    /// The first slots hold the zero vector, so that slot 0 can mean "none".
    Probes() { record(Vector{}); }

    /// For what is needed over the whole of a run.
    Slot record(const Expression& formula) { return appendOne(recorded, formula); }
    Slot record(const Vector& formula) { return append(recorded, {formula.x, formula.y, formula.z}).first; }
    Vector vectorAt(Slot first) const { return {recorded[first], recorded[first + 1], recorded[first + 2]}; }

    Expressions recorded;
    Expressions momentary; // needed only at the time that is shown
    std::vector<Yardstick> yardsticks;
    std::vector<Slot> predictions; // recorded slots that hold only until a parameter changes
    AuxiliaryStates auxiliaries;
    Displacement displacement;
};

} // namespace clab
