#include "core/integration/recipe.h"

#include "core/mechanics/equations.h"

namespace clab {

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
