#include "core/integration/contact_choice.h"

#include "core/integration/grips.h"
#include "core/integration/guards.h"
#include "core/integration/redundancy.h"
#include "core/integration/singularity.h"
#include "core/support/errors.h"

namespace clab {
namespace {

/// Shares of the forces in balance. With no more room than the first, a load cannot be shared out any better. All
/// contacts that have less than the second then give way together, and it takes a clear share to undo that.
constexpr double noRoom = 3e-11;
constexpr double littleRoom = 3e-9;

class ContactChoice {
public:
    ContactChoice(Dynamics& dynamics, State& state, Undecided undecided)
        : m_dynamics(dynamics), m_equations(dynamics.equations()), m_state(state), m_undecided(std::move(undecided)) {}

    void giveWay(const Guard& fired) {
        const std::size_t own = fired.index;
        const bool isShared = takesPartInSharing(own);
        if (m_state.phase.contacts[own] != Contact::Closed ||
            (isShared && (fired.kind == Guard::Kind::Release ? pressureOf(m_dynamics, own) : gripOf(own)) > noRoom))
            return;
        const auto isNear = [&](std::size_t c) { return c == own || (isShared && takesPartInSharing(c)); };
        for (const std::size_t c : m_undecided.grips) {
            if (m_state.phase.grips[c] == Grip::Sticks && isNear(c) &&
                (fired == Guard{Guard::Kind::Slips, c} || gripOf(c) < littleRoom)) {
                breakAway(c);
                m_undecided.yielded.push_back(c);
            }
        }
        for (const std::size_t c : m_undecided.walls) {
            if (m_state.phase.contacts[c] == Contact::Closed && isNear(c) &&
                (fired == Guard{Guard::Kind::Release, c} || (isShared && pressureOf(m_dynamics, c) < littleRoom))) {
                open(m_state, c);
                m_undecided.yielded.push_back(c);
            }
        }
    }

    void pivot() {
        constexpr int mostPivots = 1000;
        constexpr int pivotsOfOneGuess = 60;
        const double energy = m_dynamics.energy();
        const bool hasFriction =
            std::ranges::any_of(m_undecided.walls, [this](std::size_t c) { return hasCoulomb(c); });
        for (int pivots = 0; pivots < (hasFriction ? 3 * pivotsOfOneGuess : mostPivots); ++pivots) {
            const bool solves = markRedundancy(m_dynamics, m_state, m_entered);
            if (!solves && (m_dynamics.outcome() != MultiplierSolver::Outcome::Solved || pivots > 0))
                throw WorkError(whyUnsolvable(m_dynamics));
            // A cycle of first faults may be left by way of the last.
            if (pivots > 0 && pivots % pivotsOfOneGuess == 0 && hasFriction) {
                std::ranges::reverse(m_undecided.walls);
                std::ranges::reverse(m_undecided.grips);
                m_gripsFirst = pivots > pivotsOfOneGuess;
            }
            if (pivots == mostPivots / 2) // walls nearly in line make it cycle on what their repeats leave out
                m_leastEntry = 1e-5;
            const State before = hasFriction && pivots == 0 ? m_state : State();
            if (!solves || correctContacts()) {
                if (hasFriction && pivots == 0)
                    guessFrom(before);
            } else if (std::ranges::none_of(m_undecided.switches, [this](std::size_t c) { return correctSwitch(c); })) {
                return checkEnergy(energy);
            }
        }
        throw WorkError(hasFriction ? whyFrictionJams(m_dynamics)
                        : m_undecided.switches.empty()
                            ? Message("no set of contacts is consistent with the forces here")
                            : Message("a force jumps to and fro here, and no part of it holds the motion still"));
    }

private:
    std::size_t rowOf(std::size_t constraint) const { return m_equations.rowsOf(constraint).first; }
    bool hasYielded(std::size_t constraint) const { return std::ranges::count(m_undecided.yielded, constraint) > 0; }

    bool hasCoulomb(std::size_t constraint) const {
        return m_dynamics.coefficient(m_dynamics.layout().staticFriction[constraint]) > 0;
    }

    bool takesPartInSharing(std::size_t constraint) const {
        const auto isOwn = [&](std::size_t row) { return m_equations.ownerOf(row) == constraint; };
        return std::ranges::any_of(m_state.phase.sharingRows, isOwn) ||
               std::ranges::any_of(m_state.friction.sharings, [&](const FrictionState::Sharing& sharing) {
                   return std::ranges::any_of(sharing.shares, [&](const auto& share) { return isOwn(share.first); });
               });
    }

    /// Against the forces in balance.
    double gripOf(std::size_t c) const {
        return gripLeftOf(m_dynamics, c) / (loadScaleOf(m_dynamics, c) + smallestNumber);
    }

    void guessFrom(const State& before) {
        State guessed = before;
        if (guessContacts(m_dynamics, guessed, m_undecided) && markRedundancy(m_dynamics, guessed))
            m_state = std::move(guessed);
    }

    void checkEnergy(double before) const {
        const double scale = m_state.scales.energy + std::abs(before);
        if (std::abs(m_dynamics.energy() - before) > 1e-9 * scale && scale > 0)
            throw WorkError(
                Message("the motion comes to rest against a step of the potential energy; make that a wall"));
    }

    void breakAway(std::size_t constraint) {
        const Tangential friction = m_dynamics.frictionOf(constraint);
        slide(m_state, constraint, Grip::BreaksAway, {-friction[0], -friction[1]});
    }

    /// Changes the first that is wrong, and returns whether there was one.
    bool correctContacts() {
        const auto grips = [this] {
            return std::ranges::any_of(m_undecided.grips, [this](std::size_t c) { return correctGrip(c); });
        };
        return (m_gripsFirst && grips()) ||
               std::ranges::any_of(m_undecided.walls, [this](std::size_t c) { return correctWall(c); }) || grips();
    }

    /// Whether the forces take the motion off the `side` of a constraint that does not hold it.
    bool isEntered(std::size_t constraint, double side) const {
        return side * m_dynamics.rowAcceleration(rowOf(constraint)) < 0 &&
               side * accelerationOf(m_dynamics, rowOf(constraint)) <
                   -std::max(m_leastEntry, hasYielded(constraint) ? clearShare : 0);
    }

    bool correctWall(std::size_t constraint) {
        const Phase& phase = m_state.phase;
        const std::size_t row = rowOf(constraint);
        if (phase.contacts[constraint] != Contact::Closed) {
            if (!isEntered(constraint, 1))
                return false;
            close(m_dynamics, m_state, constraint);
            return true;
        }
        const auto isBelowZero = [&](double value, Guard::Kind kind) {
            return value < 0 && value < -toleranceOf(m_dynamics, {kind, constraint});
        };
        const bool isLeftOut = phase.isRedundant(row);
        if (isLeftOut && accelerationOf(m_dynamics, row) < -clearShare &&
            std::ranges::count(m_entered, constraint) == 0) {
            m_entered.push_back(constraint);
            return true;
        }
        if (!isBelowZero(m_dynamics.multiplier(row), Guard::Kind::Release) &&
            !(isLeftOut && (isBelowZero(-gapOf(m_dynamics, constraint), Guard::Kind::Parts) ||
                            accelerationOf(m_dynamics, row) > clearShare)))
            return false;
        open(m_state, constraint);
        return true;
    }

    bool correctGrip(std::size_t constraint) {
        const Block slips = m_equations.slipsOf(constraint);
        const Grip grip = m_state.phase.grips[constraint];
        if (grip != Grip::Sticks && grip != Grip::BreaksAway)
            return false;
        const Tangential rate{accelerationOf(m_dynamics, slips[0]),
                              slips.size > 1 ? accelerationOf(m_dynamics, slips[1]) : 0};
        if (grip == Grip::BreaksAway) {
            const std::array<Coefficients, 2>& e = m_dynamics.dependentForces().directionOf(constraint);
            if (!(rate[0] * e[0][0] + rate[1] * e[1][0] < -(hasYielded(constraint) ? clearShare : negligible)))
                return false;
            m_state.phase.grips[constraint] = Grip::Sticks;
        } else if (std::hypot(rate[0], rate[1]) > clearShare) { // others that it repeats carry it along
            slide(m_state, constraint, Grip::BreaksAway, rate);
        } else if (gripOf(constraint) < -forceRounding) {
            breakAway(constraint);
        } else {
            return false;
        }
        return true;
    }

    /// The same for a switch, which closes if the forces of both its sides lead onto it.
    bool correctSwitch(std::size_t constraint) {
        Contact& contact = m_state.phase.contacts[constraint];
        double& side = m_state.phase.sides[m_equations.switchOf(constraint)];
        const std::size_t row = rowOf(constraint);
        if (contact == Contact::Open) {
            if (!isEntered(constraint, side))
                return false;
            side = -side;
            solvePhase(m_dynamics, m_state);
            contact = isEntered(constraint, side) ? Contact::Closed : Contact::Open;
            return true;
        }
        const auto pulls = [&] {
            return side * m_dynamics.multiplier(row) < -toleranceOf(m_dynamics, {Guard::Kind::Returns, constraint});
        };
        if (m_state.phase.isRedundant(row) || pulls()) {
            contact = Contact::Open;
            return true;
        }
        const std::vector<double> held(m_dynamics.accelerations().begin(), m_dynamics.accelerations().end());
        side = -side;
        solvePhase(m_dynamics, m_state);
        if (pulls()) {
            contact = Contact::Open;
            return true;
        }
        // Both sides give the same motion if the jump lies across the switch, as that of dry friction or a corner does.
        for (std::size_t i = 0; i < held.size(); ++i)
            if (std::abs(m_dynamics.accelerations()[i] - held[i]) >
                1e-8 * (m_dynamics.accelerationScale(i) + std::abs(held[i])))
                throw WorkError(Message("a force jumps to and fro here, and no part of it holds the motion still"));
        side = -side;
        solvePhase(m_dynamics, m_state);
        return false;
    }

    Dynamics& m_dynamics;
    const Equations& m_equations;
    State& m_state;
    Undecided m_undecided;
    std::vector<std::size_t> m_entered; // walls that were left out for others which do not keep the motion from them
    double m_leastEntry = negligible;
    bool m_gripsFirst = false;
};

} // namespace

void chooseContacts(Dynamics& dynamics, State& state, Undecided undecided, std::optional<Guard> fired) {
    ContactChoice choice(dynamics, state, std::move(undecided));
    if (fired && (fired->kind == Guard::Kind::Release || fired->kind == Guard::Kind::Slips))
        choice.giveWay(*fired);
    choice.pivot();
}

void solvePhase(Dynamics& dynamics, State& state, std::span<const std::size_t> preferred) {
    if (!markRedundancy(dynamics, state, preferred))
        throw WorkError(whyUnsolvable(dynamics));
}

} // namespace clab
