#include "core/integration/method.h"

#include "core/expression/formula.h"
#include "core/mechanics/parameter.h"
#include "core/support/errors.h"
#include "core/support/text.h"
#include "core/support/units.h"

namespace clab {

Method Method::parse(std::string_view text) {
    const std::size_t colon = text.find(':');
    const Parameter kinds{.name = "method", .options = {kindNames.begin(), kindNames.end()}};
    Method method{static_cast<Kind>(kinds.optionIndex(std::string(text.substr(0, colon))))};
    const std::string name = kindNames.at(static_cast<std::size_t>(method.kind));
    if (!method.hasFixedStep() && colon != std::string_view::npos)
        throw InputError(Message("%1 chooses its own steps, so it takes no length of step", {name}));
    method.projects = method.kind != Kind::Linear;
    if (!method.hasFixedStep())
        return method;
    if (colon == std::string_view::npos)
        throw InputError(Message("%1 needs the length of its step in seconds, as in %1:0.01", {name}));
    try {
        const std::optional<TypedQuantity> typed = TypedQuantity::in(text.substr(colon + 1), "s");
        method.step = typed ? parseValue(typed->number) * typed->size : parseValue(text.substr(colon + 1));
    } catch (const InputError& error) {
        throw InputError(Message::joined({name, error.message()}, ": "));
    }
    positive.check(Message("the step of %1", {name}), method.step, "s");
    method.projects = false;
    return method;
}

std::string Method::text() const {
    return kindNames.at(static_cast<std::size_t>(kind)) + (hasFixedStep() ? ":" + exactText(step) : "");
}

Message Method::description() const {
    if (kind == Kind::Linear)
        return Message("Linear model");
    const std::array<Argument, 4> names{Message("Taylor series"), "Dormand–Prince", "Runge–Kutta 4", "Euler"};
    Message name = Message::joined({names.at(static_cast<std::size_t>(kind))});
    if (hasFixedStep())
        name = name.with(Quantity{step, "s"});
    return projects != hasFixedStep() ? name
           : projects                 ? Message("%1, projected", {name})
                                      : Message("%1, not projected", {name});
}

} // namespace clab
