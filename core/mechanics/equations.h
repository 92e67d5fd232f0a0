#pragma once

#include "core/expression/series.h"
#include "core/mechanics/block.h"
#include "core/mechanics/lagrange.h"
#include "core/mechanics/phase.h"

namespace clab {

/// A system compiled to tapes. It is const and shared. Parameters and phases are inputs, so changing one compiles
/// nothing.
class Equations {
public:
    /// The integrated state.
    struct StateLayout {
        Block position, velocity;
        std::size_t reactionWork = 0, appliedWork = 0, dissipated = 0;
        std::size_t size = 0;
    };
    /// Outputs of a dynamics tape, whose variables are t, the positions and the velocities.
    struct DynamicsLayout {
        Block mass, force, hiddenMomentum;
        Block rows, b, bias, speed;
        Block gaps, staticLimit, kineticForce, restitution; // one for each constraint
        std::size_t kinetic = 0, potential = 0, hiddenPower = 0, appliedPower = 0, dragPower = 0;
        std::size_t firstExit = 0; // the guards of the mode's exits come last
    };

    /// The curves of a step: t, the state, and then these.
    struct CurveLayout {
        Block state, accelerations, multipliers;
        std::size_t reactionPower = 0;
    };

    struct Exit {
        int to = -1; // a mode, or -1 where the run ends
        std::string event;
        Expression guard;
    };
    struct Mode {
        Lagrange lagrange;
        SeriesTape dynamics;
        std::vector<Exit> exits;
        std::vector<bool> enforces;                    // for each constraint
        std::vector<std::vector<std::size_t>> columns; // for each row of A, where it can be other than zero
        bool diagonalMass = false;
    };

    explicit Equations(System system);
    Equations(const Equations&) = delete;
    Equations& operator=(const Equations&) = delete;
    ~Equations() = default;

    const System& system() const { return m_system; }
    /// `t`, the model's own channels, the ledger, then those that are computed only on request.
    const std::vector<Channel>& channels() const { return m_channels; }
    /// Throws InputError, naming the nearest channel.
    std::size_t channelIndex(const std::string& name) const;

    /// The system's, then one for each switch.
    const std::vector<Constraint>& constraints() const { return m_smooth.constraints; }
    const std::vector<Switch>& switches() const { return m_smooth.switches; }
    std::size_t switchOf(std::size_t constraint) const { return constraint - m_system.constraints().size(); }
    /// The switches in the rule of a constraint.
    std::vector<std::size_t> cornersOf(std::size_t constraint) const;

    const StateLayout& state() const { return m_state; }
    const DynamicsLayout& dynamics() const { return m_dynamics; }
    const CurveLayout& curves() const { return m_curves; }
    /// The parameters of every tape but the start's: the system's, then the sides of the switches.
    const Expressions& inputs() const { return m_inputs; }
    /// t, the positions and the velocities.
    const Expressions& motionVariables() const { return m_motionVariables; }
    const std::vector<Mode>& modes() const { return m_modes; }

    /// The rows of A that belong to a constraint: its own, then those of its slip.
    const Block& rowsOf(std::size_t constraint) const { return m_rows[constraint]; }
    /// The rows that a solve in this phase enforces.
    void listActiveRows(const Phase& phase, std::vector<std::size_t>& rows) const;
    void listGuards(const Phase& phase, std::vector<Guard>& guards) const;

    /// Parameters → the state at t = 0, the memories, then the winding angles.
    const Tape& start() const { return m_start; }

    /// Throws InputError if the parameters break a requirement of the model.
    void checkRequirements(std::span<const double> parameters) const;
    /// Whether a parameter has any effect with the choices taken.
    bool uses(std::size_t parameter) const;
    /// Why a parameter cannot change in mid-run, or nothing if it can.
    Message obstacleToChange(std::size_t parameter) const;

private:
    void layOutVariables();
    void listChannels();
    Mode compileMode(std::size_t index);
    void compileDynamics(Mode& mode, Substitution& inMode);

    System m_system;
    PiecewiseSystem m_smooth;
    std::vector<Channel> m_channels;
    Expressions m_inputs;
    Expressions m_motionVariables;
    StateLayout m_state;
    DynamicsLayout m_dynamics;
    CurveLayout m_curves;
    std::vector<Block> m_rows;
    std::vector<Mode> m_modes;
    Tape m_start;
    Tape m_requirements;
};

} // namespace clab
