#pragma once

#include "core/mechanics/equations.h"
#include "core/mechanics/probes.h"
#include "core/mechanics/report.h"

#include <map>
#include <mutex>

namespace clab {

/// The tapes of all that observes a motion. Each is compiled when it is first asked for, from any thread, and none of
/// them has a say in the motion. Their parameters are Equations::inputs().
class Reports {
public:
    /// The variables of a tape. Those up to `needed` follow the motion within a step.
    struct Layout : Equations::CurveLayout {
        Block needed, determined; // one for each row
        Block holds, sticks;      // one for each constraint
        Block memories, windings, auxiliaries;
        std::size_t eventCount = 0, changeWork = 0, startEnergy = 0, digits = 0;
        Block displacement; // the virtual one that is nearest to the real one
        std::size_t instant = 0, virtualWork = 0;
    };
    struct Compiled {
        Tape values;
        SeriesTape series;             // only for the kinds that have one
        std::vector<std::size_t> used; // the variables that it reads, in order

        bool uses(const Block& block) const;
    };

    explicit Reports(std::shared_ptr<const Equations> equations, Probes probes = {});

    const Probes& probes() const { return m_probes; }

    const Layout& layout() const { return m_layout; }
    /// Throws InputError for a formula that cannot be read, or a report that is too large.
    std::shared_ptr<const Compiled> compiled(const Report& report) const;

private:
    Expressions formulasOf(const Report& report) const;
    Bindings meanings() const;
    Expression constraintError() const;
    Expression dissipatedPower() const;
    std::map<std::size_t, Expression> reactionOf(std::size_t constraint) const;

    std::shared_ptr<const Equations> m_equations;
    Probes m_probes;
    Expressions m_variables;
    Layout m_layout;
    mutable std::mutex m_mutex;
    mutable Bindings m_meanings;
    mutable std::map<Report, std::shared_ptr<const Compiled>> m_compiled;
};

/// Reads a formula of channels and parameters. `meaningOf` gives what stands for a channel. Throws InputError.
Expression parseChannelFormula(const Equations& equations, const std::string& text,
                               const std::function<Expression(std::size_t)>& meaningOf);

} // namespace clab
