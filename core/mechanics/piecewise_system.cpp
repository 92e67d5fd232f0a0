#include "core/mechanics/piecewise_system.h"

#include "core/expression/branches.h"
#include "core/expression/overflow.h"

#include <algorithm>

namespace clab {
namespace {

/// The branches that some locked formulas read, themselves or through the test of another.
std::vector<BranchLock::Branch> branchesIn(const BranchLock& lock, const std::vector<Expression>& formulas) {
    std::vector<BranchLock::Branch> found;
    if (lock.branches().empty())
        return found;
    SymbolSet used(formulas);
    std::for_each(lock.branches().rbegin(), lock.branches().rend(), [&](const auto& branch) {
        if (used.contains(branch.side)) {
            used.add(branch.test);
            found.push_back(branch);
        }
    });
    std::reverse(found.begin(), found.end());
    return found;
}

} // namespace

PiecewiseSystem::PiecewiseSystem(const System& system) : constraints(system.constraints()) {
    std::vector<Expression> variables{system.time()};
    for (const System::Freedom& freedom : system.freedoms())
        variables.insert(variables.end(), {freedom.symbols.value, freedom.symbols.rate});
    OverflowGuard guarded;
    const auto add = [&](const BranchLock::Branch& branch, Switch::Owner owner, std::size_t rule) {
        const SymbolSet used({branch.test});
        const bool onRates = std::ranges::any_of(
            system.freedoms(), [&](const System::Freedom& freedom) { return used.contains(freedom.symbols.rate); });
        switches.push_back({constraints.size(), branch.side, owner, rule});
        constraints.push_back(
            {owner == Switch::Owner::Rule ? constraints[rule].name : "", PositionSwitch(), branch.test});
        if (onRates)
            constraints.back().kind = VelocitySwitch();
    };

    // Each rule has switches of its own, so that the force in a corner is that rule's.
    for (std::size_t c = 0; c < system.constraints().size(); ++c) {
        BranchLock lock(variables);
        std::vector<Expression> formulas{constraints[c].rule = lock(guarded(constraints[c].rule))};
        if (auto* wall = std::get_if<OneSided>(&constraints[c].kind))
            for (Expression& slip : wall->slip)
                formulas.push_back(slip = lock(guarded(slip)));
        for (const BranchLock::Branch& branch : branchesIn(lock, formulas))
            add(branch, Switch::Owner::Rule, c);
    }

    BranchLock lock(variables);
    kinetic = lock(guarded(system.kinetic()));
    potential = lock(guarded(system.potential()));
    std::vector<Expression> formulas{kinetic, potential};
    for (const System::Freedom& freedom : system.freedoms()) {
        applied.push_back(lock(guarded(freedom.applied)));
        drag.push_back(lock(guarded(freedom.drag)));
        formulas.insert(formulas.end(), {applied.back(), drag.back()});
    }
    const SymbolSet resists(drag);
    for (const BranchLock::Branch& branch : branchesIn(lock, formulas))
        add(branch, resists.contains(branch.side) ? Switch::Owner::Drag : Switch::Owner::AppliedForce, 0);
}

} // namespace clab
