#include "core/integration/contact_events.h"

namespace clab {
namespace {

struct Status {
    bool holds = false;
    bool sticks = false;
    bool slides = false;
};

Status statusOf(const Phase& phase, const Block& parts) {
    Status status;
    for (std::size_t c = parts.first; c < parts.end(); ++c) {
        status.holds = status.holds || phase.contacts[c] == Contact::Closed;
        status.sticks = status.sticks || phase.grips[c] == Grip::Sticks;
        status.slides = status.slides || isSliding(phase.grips[c]);
    }
    return status;
}

const std::string* frictionEvent(const Friction::Coulomb& names, Status was, Status is, bool hasStopped) {
    if (!was.holds || !is.holds)
        return nullptr;
    if (was.slides == is.slides)
        return is.slides && hasStopped ? &names.reverseEvent : nullptr;
    if (is.slides)
        return was.sticks ? &names.slipEvent : nullptr;
    return is.sticks ? &names.gripEvent : nullptr;
}

} // namespace

void nameContactEvents(const Equations& equations, const Phase& before, std::span<const std::size_t> struck,
                       std::span<const std::size_t> stopped, State& state) {
    const std::vector<Constraint>& constraints = equations.system().constraints();
    for (Block parts; parts.end() < constraints.size();) {
        parts = {parts.end(), 1};
        while (parts.end() < constraints.size() && constraints[parts.end()].name == constraints[parts.first].name)
            ++parts.size;
        const Constraint& last = constraints[parts.end() - 1];
        const Status was = statusOf(before, parts);
        const Status is = statusOf(state.phase, parts);
        bool isStruck = false;
        bool hasStopped = true;
        for (std::size_t c = parts.first; c < parts.end(); ++c) {
            isStruck = isStruck || std::ranges::count(struck, c) > 0;
            hasStopped = hasStopped && (!isSliding(before.grips[c]) || std::ranges::count(stopped, c) > 0);
        }
        const auto* wall = last.as<OneSided>();
        const std::string* event = nullptr;
        if (wall != nullptr && (isStruck || (was.holds && !is.holds)))
            event = isStruck ? &wall->impactEvent : &wall->releaseEvent;
        else if (last.friction.coulomb)
            event = frictionEvent(*last.friction.coulomb, was, is, hasStopped);
        if (event != nullptr && !event->empty())
            state.events.push_back(*event);
    }
}

} // namespace clab
