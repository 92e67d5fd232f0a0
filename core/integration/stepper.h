#pragma once

#include "core/integration/bridging.h"
#include "core/mechanics/flow.h"

namespace clab {

/// Follows the motion from a state by its Taylor series, and reads reports off it. It holds only scratch space.
class Stepper {
public:
    explicit Stepper(const Equations& equations) : m_equations(equations) {}

    /// Compiles what a state needs. Throws InputError if that is too large.
    void prepare(const State& state) { scratchFor(state); }

    /// The motion from a state on, in its frozen phase. Its size is 0 at a singularity.
    const Arc& arcFrom(const State& from);
    /// A report at a time within the arc from a state. It is valid until the next call.
    std::span<const double> read(const Report& report, const State& from, double time);

private:
    struct Scratch {
        std::shared_ptr<const Flow> flow;
        Series series;
        std::map<Report, Evaluator> reports;
    };

    Scratch& scratchFor(const State& state);
    double reachOfValues(const Series& series, const State& from) const;
    bool followSeries(Scratch& scratch, const State& from);

    const Equations& m_equations;
    std::vector<double> m_parameters;
    std::map<Phase, Scratch> m_scratch;
    std::pair<const Phase, Scratch>* m_current = nullptr;
    Bridging m_bridging;
    Arc m_arc;
    std::optional<std::size_t> m_arcStep; // within one run, the count of steps identifies a state
};

} // namespace clab
