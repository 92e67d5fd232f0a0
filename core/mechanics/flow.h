#pragma once

#include "core/expression/series.h"
#include "core/mechanics/report.h"
#include "core/mechanics/solved_phase.h"

namespace clab {

/// The tapes of one phase. It is shared between runs and threads, and its equations must outlive it.
class Flow {
public:
    /// Throws InputError if the solved equations are too large.
    Flow(const Equations& equations, const Phase& phase);

    const std::vector<Guard>& guards() const { return m_guards; }
    /// t and the state → the rate of the state, the guards, then whatever else a step must resolve.
    const SeriesTape& motion() const { return m_motion; }
    std::size_t outputCount() const { return m_outputCount; }
    /// A tape on Equations::reportVariables(). Compiled on first use.
    const Tape& tape(const Report& report) const;

private:
    SeriesTape compileMotion(const Phase& phase);

    const Equations& m_equations;
    SolvedPhase m_solved;
    std::vector<Guard> m_guards;
    std::size_t m_outputCount = 0;
    SeriesTape m_motion;

    mutable std::mutex m_mutex;
    mutable std::map<Report, Tape> m_reports;
};

} // namespace clab
