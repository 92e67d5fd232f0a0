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

std::vector<Expression*> formulasOf(Constraint& constraint) {
    std::vector<Expression*> parts{&constraint.rule};
    for (Expression& slip : constraint.friction.slips)
        parts.push_back(&slip);
    if (auto& coulomb = constraint.friction.coulomb)
        for (Expression& weight : coulomb->load)
            parts.push_back(&weight);
    return parts;
}

} // namespace

PiecewiseSystem::PiecewiseSystem(const System& system) : constraints(system.constraints()) {
    std::vector<Expression> variables{system.time()};
    for (const System::Freedom& freedom : system.freedoms())
        variables.insert(variables.end(), {freedom.symbols.value, freedom.symbols.rate});
    for (const System::Integral& integral : system.integrals())
        variables.push_back(integral.symbol);
    OverflowGuard guarded;
    const auto add = [&](const BranchLock::Branch& branch, Switch::Owner owner, std::size_t rule) {
        const SymbolSet used({branch.test});
        const bool onRates = std::ranges::any_of(
            system.freedoms(), [&](const System::Freedom& freedom) { return used.contains(freedom.symbols.rate); });
        switches.push_back({constraints.size(), branch.side, owner, rule});
        const bool isOfRule = owner == Switch::Owner::Rule;
        constraints.push_back({isOfRule ? constraints[rule].name : "", PositionSwitch(), branch.test,
                               isOfRule ? constraints[rule].during : 1});
        constraints.back().size = isOfRule ? constraints[rule].size : 0;
        if (onRates)
            constraints.back().kind = VelocitySwitch();
    };

    // Each rule has switches of its own, so that the force in a corner is that rule's.
    BranchLock trial(variables);
    for (std::size_t c = 0; c < system.constraints().size(); ++c) {
        const std::vector<Expression*> parts = formulasOf(constraints[c]);
        if (std::ranges::all_of(parts,
                                [&](const Expression* part) { return trial(guarded(*part)).id() == part->id(); }))
            continue;
        BranchLock lock(variables);
        std::vector<Expression> formulas;
        formulas.reserve(parts.size());
        for (Expression* part : parts)
            formulas.push_back(*part = lock(guarded(*part)));
        for (const BranchLock::Branch& branch : branchesIn(lock, formulas))
            add(branch, Switch::Owner::Rule, c);
    }

    BranchLock lock(variables);
    std::vector<Expression> formulas;
    const auto smooth = [&](const Expression& formula) { return formulas.emplace_back(lock(guarded(formula))); };
    kinetic = smooth(system.kinetic());
    potential = smooth(system.potential());
    weight = smooth(system.weight());
    gyroscopic = smooth(system.gyroscopic());
    for (const System::Freedom& freedom : system.freedoms()) {
        applied.push_back(smooth(freedom.applied));
        drag.push_back(smooth(freedom.drag));
    }
    drivenAppliedPower = smooth(system.drivenPower(System::Booking::Applied));
    drivenDragPower = smooth(system.drivenPower(System::Booking::Drag));
    for (Constraint& constraint : constraints)
        if (auto& coulomb = constraint.friction.coulomb)
            for (Expression* coefficient : {&coulomb->staticCoefficient, &coulomb->kineticCoefficient})
                *coefficient = smooth(*coefficient);
    for (const Transition& transition : system.transitions())
        for (Expression& guard : guards.emplace_back(transition.guards))
            guard = transition.hasKinks ? smooth(guard) : guard;
    const SymbolSet resists(drag);
    for (const BranchLock::Branch& branch : branchesIn(lock, formulas))
        add(branch, resists.contains(branch.side) ? Switch::Owner::Drag : Switch::Owner::AppliedForce, 0);
}

} // namespace clab
