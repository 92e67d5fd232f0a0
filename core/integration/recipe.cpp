#include "core/integration/recipe.h"

#include "core/integration/state.h"
#include "core/mechanics/equations.h"

namespace clab {

Deferred<Start> Start::at(const State& state, const std::vector<double>& windings) {
    return Deferred<Start>([start = Start{state.values, state.phase.modes, windings}] { return start; });
}

bool Recipe::movesLike(Recipe other) const {
    other.equations = equations;
    other.reports = reports;
    return other == *this;
}

bool Recipe::dependsOn(std::size_t parameter) const {
    return equations->system().parameters()[parameter].isDragged ? parameters[parameter] != 0
                                                                 : equations->uses(parameter);
}

std::vector<double> Recipe::parametersAt(double time) const {
    std::vector<double> values = parameters;
    for (const Change& change : changes)
        if (change.time <= time)
            values[change.parameter] = change.value;
    return values;
}

} // namespace clab
