#include "core/integration/guards.h"

namespace clab {
namespace {

constexpr double stateRounding = 1e-12;
constexpr double forceRounding = 1e-11;

} // namespace

void listGuards(const Dynamics& dynamics, std::vector<Guard>& guards) {
    guards.clear();
    for (std::size_t exit = 0; exit < dynamics.mode().exits.size(); ++exit)
        guards.push_back({Guard::Kind::Exit, exit});
    for (std::size_t c = 0; c < dynamics.constraints().size(); ++c) {
        const bool closed = dynamics.phase().contacts[c] == Contact::Closed;
        const Constraint::Kind kind = dynamics.constraints()[c].kind;
        if (kind == Constraint::Kind::OneSided)
            guards.push_back({closed ? Guard::Kind::Release : Guard::Kind::Touch, c});
        else if (kind == Constraint::Kind::Friction && closed)
            guards.insert(guards.end(), {{Guard::Kind::SlipForward, c}, {Guard::Kind::SlipBackward, c}});
        else if (kind == Constraint::Kind::Friction)
            guards.push_back({Guard::Kind::SlipStops, c});
    }
}

Reading readGuard(Dynamics& dynamics, const Guard& guard) {
    if (guard.kind == Guard::Kind::Exit)
        return {dynamics.exitGuards()[guard.index], stateRounding};

    const std::size_t c = guard.index;
    const std::size_t row = dynamics.equations().rowsOf(c).first;
    if (guard.kind == Guard::Kind::Touch)
        return {dynamics.gaps()[c], stateRounding * dynamics.gapScale(c)};
    if (guard.kind == Guard::Kind::SlipStops)
        return {direction(dynamics.phase().contacts[c]) * dynamics.rowSpeed(row),
                stateRounding * dynamics.rowSpeedScale(row)};

    const double tolerance = forceRounding * dynamics.multiplierScale(row);
    if (guard.kind == Guard::Kind::Release)
        return {dynamics.multiplier(row), tolerance};
    // A contact about to slip forward is being held back, with a negative multiplier.
    const double limit = dynamics.coefficients(dynamics.equations().dynamics().staticLimit)[c];
    return {limit + (guard.kind == Guard::Kind::SlipForward ? 1 : -1) * dynamics.multiplier(row), tolerance};
}

} // namespace clab
