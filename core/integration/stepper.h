#pragma once

#include "core/integration/arc.h"
#include "core/integration/dynamics.h"
#include "core/integration/recipe.h"

namespace clab {

/// A method of integration. It holds only scratch space, so an arc depends on nothing but its state.
class Stepper {
public:
    Stepper() = default;
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;
    virtual ~Stepper() = default;

    /// The motion from a state on, in its frozen phase. It is valid until the next call.
    virtual Arc arcFrom(const State& from) = 0;
};

/// The one that a recipe asks for. `dynamics` is scratch space that it shares with its owner.
std::unique_ptr<Stepper> stepperFor(const Recipe& recipe, Dynamics& dynamics);

} // namespace clab
