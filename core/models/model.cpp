#include "core/models/model.h"

#include "core/expression/budget.h"
#include "core/expression/names.h"
#include "core/mechanics/equations.h"
#include "core/support/errors.h"
#include "core/support/text.h"

namespace clab {

const std::vector<Parameter>& Model::parameters() const {
    return equations()->system().parameters(); // kept alive by m_compiled
}

std::size_t Model::parameterIndex(const std::string& name) const {
    int index = indexOfName(parameters(), name);
    for (std::size_t i = 0; i < parameters().size() && index < 0; ++i)
        if (spelledOut(parameters()[i].name) == spelledOut(name))
            index = static_cast<int>(i);
    if (index < 0)
        throw InputError(unknownName("parameter", name, namesOf(parameters())));
    return index;
}

std::shared_ptr<const Equations> Model::equations(const Choices& choices) const {
    Choices departures = choices;
    std::erase_if(departures, [](const auto& choice) { return choice.second == 0; });
    const std::lock_guard lock(m_mutex);
    std::shared_ptr<const Equations>& compiled = m_compiled[departures];
    if (!compiled) {
        const ExpressionBudget budget;
        System system(departures);
        Picture picture;
        m_description.declare(system, picture);
        compiled = std::make_shared<const Equations>(std::move(system), std::move(picture));
    }
    return compiled;
}

} // namespace clab
