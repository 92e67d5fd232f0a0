#pragma once

#include "core/expression/tape.h"
#include "core/mechanics/lagrange.h"
#include "core/mechanics/phase.h"
#include "core/mechanics/picture.h"

#include <mutex>

namespace clab {

class Flow;

/// A stretch of a flat array of numbers.
struct Block {
    std::size_t first = 0;
    std::size_t size = 0;

    std::size_t end() const { return first + size; }

    template <typename Array>
    auto of(Array&& array) const {
        return std::span(array).subspan(first, size);
    }
};

/// A system compiled to tapes. It is const and shared; parameters are inputs, so changing one compiles nothing.
class Equations {
public:
    /// The integrated state.
    struct StateLayout {
        Block position, velocity, carried;
        std::size_t reactionWork = 0, appliedWork = 0, dissipated = 0;
        std::size_t size = 0;
    };
    /// Outputs of a dynamics tape, whose variables are t and the state.
    struct DynamicsLayout {
        Block mass, force, rows, b, bias, hiddenMomentum;
        Block staticLimit, kineticForce, restitution; // one for each constraint
    };
    /// What the engine fills in for the layer of virtual displacements.
    struct VirtualSymbols {
        std::vector<Expression> allowed;
        Expression instant = Expression::symbol("dt");
        Expression work = Expression::symbol("virtual work");
    };

    struct Exit {
        int to = -1; // a mode, or -1 where the run ends
        std::string event;
        Expression guard;
    };
    struct Mode {
        Lagrange lagrange;
        Tape dynamics;
        Tape gaps;       // t and the state → G of each constraint
        Tape energy;     // t and the state → K + U
        Tape exitGuards; // on the same variables
        std::vector<Exit> exits;
        std::vector<bool> enforces; // for each constraint
        bool diagonalMass = false;
    };

    Equations(System system, Picture picture);

    const System& system() const { return m_system; }
    const Picture& picture() const { return m_picture; }

    /// `t`, the model's own channels, then the ledger.
    const std::vector<Channel>& channels() const { return m_channels; }
    /// Throws InputError, naming the nearest channel.
    std::size_t channelIndex(const std::string& name) const;

    const StateLayout& state() const { return m_state; }
    const DynamicsLayout& dynamics() const { return m_dynamics; }
    /// t and the state.
    const std::vector<Expression>& stateVariables() const { return m_stateVariables; }
    /// Those, the memories, the count of events, the work of changes and the energy at the start.
    const std::vector<Expression>& reportVariables() const { return m_reportVariables; }
    const VirtualSymbols& virtualSymbols() const { return m_virtual; }
    const std::vector<Mode>& modes() const { return m_modes; }

    /// The rows of A that belong to a constraint: its own, then those of its slip.
    const Block& rowsOf(std::size_t constraint) const { return m_rows[constraint]; }
    /// The rows that a solve in this phase enforces.
    void listActiveRows(const Phase& phase, std::vector<std::size_t>& rows) const;
    /// Whether anything reads this constraint's `needed`, which costs a second solve.
    bool reportsNeeded(std::size_t constraint) const { return m_reportsNeeded[constraint]; }

    /// Compiled on first use, from any thread. Throws InputError if it is too large.
    std::shared_ptr<const Flow> flow(const Phase& phase) const;
    /// Parameters → the state at t = 0, then the memories.
    const Tape& start() const { return m_start; }

    /// Throws InputError if the parameters break a requirement of the model.
    void checkRequirements(std::span<const double> parameters) const;
    /// Whether a parameter has any effect with the choices taken.
    bool uses(std::size_t parameter) const;
    /// Why a parameter cannot change in mid-run, or nothing if it can.
    std::string obstacleToChange(std::size_t parameter) const;

private:
    void layOutVariables();

    Mode compileMode(std::size_t index);
    void compileDynamics(Mode& mode, Substitution& inMode);

    System m_system;
    Picture m_picture;
    std::vector<Channel> m_channels;
    std::vector<Expression> m_stateVariables;
    std::vector<Expression> m_reportVariables;
    StateLayout m_state;
    DynamicsLayout m_dynamics;
    VirtualSymbols m_virtual;
    std::vector<Block> m_rows;
    std::vector<bool> m_reportsNeeded;
    std::vector<Mode> m_modes;
    Tape m_start;
    Tape m_requirements;
    mutable std::mutex m_flowMutex;
    mutable std::map<Phase, std::shared_ptr<const Flow>> m_flows;
};

} // namespace clab
