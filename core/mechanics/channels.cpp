#include "core/mechanics/channels.h"

#include <algorithm>
#include <numbers>

namespace clab {

Expression Channels::windingAngle(const Expression& y, const Expression& x, const Expression& start) {
    constexpr double turn = 2 * std::numbers::pi;
    m_windings.push_back({y, x, start, Expression::symbol("recent angle")});
    const Expression principal = atan2(y, x);
    return principal + turn * round((m_windings.back().near - principal) / turn);
}

Expression Channels::count(const std::string& event) {
    Expression total = Expression::symbol(event + " count");
    m_memories.push_back({total, 0, total + 1, event});
    return total;
}

Expression Channels::latest(const std::string& event, const Expression& formula, const Expression& start) {
    m_memories.push_back({Expression::symbol("latest at " + event), start, formula, event});
    return m_memories.back().symbol;
}

Expression Channels::add(Channel description) {
    m_list.push_back(std::move(description));
    return m_list.back().formula;
}

void Channels::add(const Channel& description, const Vector& formula) {
    const auto component = [&](const std::string& axis, const Expression& value) {
        std::string symbol = description.symbol;
        std::replace(symbol.begin(), symbol.end(), '#', axis[0]);
        add({description.name + axis, description.label + " " + axis, symbol, description.unit, description.idea,
             value});
    };
    component("x", formula.x);
    component("y", formula.y);
    component("z", formula.z);
}

std::vector<Channel> Channels::ofLedger(const Expression& kinetic, const Expression& potential) const {
    const Expression energy = kinetic + potential;
    const Ledger& l = m_ledger;
    const Expression imbalance = energy - l.startEnergy - l.reactionWork - l.appliedWork + l.dissipated - l.changeWork;
    return {
        {"kinetic_energy", "Kinetic energy", "K", "J", Idea::Kinetic, kinetic},
        {"potential_energy", "Potential energy", "U", "J", Idea::Potential, potential},
        {"energy", "Energy", "E", "J", Idea::Neutral, energy},
        {"reaction_power", "Reaction power", "P_R", "W", Idea::Work, l.reactionPower},
        {"reaction_work", "Reaction work", "W_R", "J", Idea::Work, l.reactionWork},
        {"applied_work", "Applied work", "W_F", "J", Idea::Applied, l.appliedWork},
        {"dissipated", "Dissipated energy", "E_lost", "J", Idea::Dissipated, l.dissipated},
        {"change_work", "Work of changes", "W_change", "J", Idea::Applied, l.changeWork},
        {"energy_error", "Energy error", "ΔE", "J", Idea::Neutral, imbalance, true},
        {"constraint_error", "Constraint error", "ΔG", "m", Idea::Neutral, l.constraintError, true},
    };
}

std::vector<Channel> Channels::onRequest() const {
    return {{.name = "digits",
             .label = "Trusted digits",
             .symbol = "digits",
             .formula = m_ledger.digits,
             .onRequest = true,
             .countsDigits = true},
            {.name = "dissipated_power",
             .label = "Dissipated power",
             .symbol = "P_lost",
             .unit = "W",
             .idea = Idea::Dissipated,
             .formula = m_ledger.dissipatedPower,
             .onRequest = true}};
}

} // namespace clab
