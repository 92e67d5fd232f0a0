#pragma once

#include "core/expression/remainders.h"
#include "core/integration/motion_series.h"

namespace clab {

/// Says how far the series of a motion can be trusted. Spans are in the series' own variable.
class StepControl {
public:
    /// The series must outlive this, and be expanded about `from` before each use.
    explicit StepControl(const MotionSeries& motion) : m_motion(motion) {}

    /// Up to 1, the span at which the last two terms of every curve are at the level of its rounding: the rule of Jorba
    /// and Zou, Experiment. Math. 14 (2005) 99. It is 0 if a series has overflowed.
    double convergentSpan(const State& from) const;
    /// Shortens a span until all that the series do not see is too small to matter; see Remainders. It is 0 if that
    /// takes a much smaller unit.
    double visibleSpan(const State& from, double unit, double span);

    /// The parts of the formulas that were only bounded over the span last returned.
    std::vector<std::uint32_t> unresolved() const {
        return m_bounded ? m_remainders->unresolved() : std::vector<std::uint32_t>();
    }
    /// Whether that span had to be shortened.
    bool wasShortened() const { return m_shortened; }
    /// The span that gets clear of a pole or a jump which cuts `span` short and is within rounding of the start, or 0.
    double clearance(const State& from, double span);

    /// For each freedom, what the rounding of its force amounts to.
    std::vector<double> roundingOfAccelerations();

    /// Whether a span is as short as it is only because something dies away fast that is itself too small to see.
    bool isLimitedByStiffness(const State& from, double span) const;

private:
    Remainders& remainders();
    double noiseOf(const State& from, const Guard& guard, double force) const;
    double speedAllowance(const State& from, std::size_t freedom, double span) const;
    bool forcesAreSeen(const State& from, double duration, double span) const;
    bool guardsAreSeen(const State& from, double span) const;

    const MotionSeries& m_motion;
    std::optional<Remainders> m_remainders;
    bool m_bounded = false;
    bool m_shortened = false;
};

} // namespace clab
