#include "core/model/model.h"

#include "core/expression/budget.h"
#include "core/expression/names.h"
#include "core/mechanics/reports.h"
#include "core/scene/observer_view.h"
#include "core/scene/virtual_displacement.h"
#include "core/support/errors.h"
#include "core/support/text.h"

namespace clab {
namespace {

Model::Variant sharesOf(const std::shared_ptr<const Model::Variant>& whole) {
    return {{whole, whole->equations.get()}, {whole, whole->presentation.get()}, {whole, whole->reports.get()}};
}

} // namespace

const std::vector<Parameter>& Model::parameters() const {
    if (const std::lock_guard lock(m_mutex); m_parameters)
        return *m_parameters;
    const std::shared_ptr<const Equations> compiled = equations();
    const std::lock_guard lock(m_mutex);
    if (!m_parameters)
        m_parameters = compiled->system().parameters().list();
    return *m_parameters;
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

Model::Variant Model::variant(const Choices& choices, const Observers& observers) const {
    Choices departures = choices;
    std::erase_if(departures, [](const auto& choice) { return choice.second == 0; });
    std::unique_lock lock(m_mutex);
    std::weak_ptr<const Variant>& known = m_variants[{departures, observers}];
    std::shared_ptr<const Variant> whole = known.lock();
    if (!whole) {
        lock.unlock(); // so that no thread waits for a variant that it does not need
        const auto compiled = std::make_shared<const Variant>(compile(departures, observers));
        lock.lock();
        whole = known.lock(); // another thread may have been quicker
        if (!whole)
            known = whole = compiled;
    }
    m_kept.insert(whole);
    return sharesOf(whole);
}

Model::Variant Model::compile(const Choices& departures, const Observers& observers) const {
    const ExpressionBudget budget;
    System system(departures);
    auto shown = std::make_shared<Presentation>();
    m_description.declare(system, *shown);
    if (shown->picture.views().empty())
        throw std::logic_error("a model needs a view");
    addCentreOfMass(system);
    addVirtualDisplacements(shown->picture, system);
    if (!observers.viewer.empty()) {
        const int viewer = indexOfName(system.frames(), observers.viewer);
        if (viewer < 0 || !shown->picture.views().front().axes.empty())
            throw InputError(Message("%1 cannot be the observer here", {Quoted(observers.viewer)}));
        addObserver(shown->picture, system, system.frames()[viewer]);
        system.observeFrom(observers.viewer);
    }
    for (const std::string& frame : observers.frames)
        system.observeFrom(frame);
    if (!departures.empty() &&
        shown->picture.views().size() != variant({}, observers).presentation->picture.views().size())
        throw std::logic_error("a model needs the same views whatever its choices are");
    shown->probes.momentary = shown->textbook.formulas();
    shown->picture.finish(system.parameters().symbols());
    const auto equations = std::make_shared<const Equations>(std::move(system));
    return {equations, shown, std::make_shared<const Reports>(equations, shown->probes)};
}

Model::Variant Model::variantFor(std::span<const double> values, const Observers& observers) const {
    Choices choices;
    const std::vector<Parameter>& all = parameters();
    for (std::size_t i = 0; i < all.size(); ++i)
        if (all[i].isChoice())
            choices[all[i].name] = static_cast<int>(values[i]);
    return variant(choices, observers);
}

Model::Variant Model::variantWith(const Equations& equations) const {
    const std::lock_guard lock(m_mutex);
    for (const auto& [key, known] : m_variants)
        if (const std::shared_ptr<const Variant> whole = known.lock(); whole && whole->equations.get() == &equations)
            return sharesOf(whole);
    throw std::logic_error("these are the equations of another model");
}

void Model::release() const {
    const std::lock_guard lock(m_mutex);
    m_kept.clear();
}

} // namespace clab
