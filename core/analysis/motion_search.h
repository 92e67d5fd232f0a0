#pragma once

#include "core/integration/run.h"

namespace clab {

/// A quantity along a run, at a time. At a jump, `before` asks for the value on its earlier side.
using Signal = std::function<double(double time, bool before)>;

/// Finds things out about a signal from the motion itself. It goes step by step, as the motion is smooth within one.
/// Each answer is NaN where there is none.
class MotionSearch {
public:
    MotionSearch(Run& run, Signal signal, double until) : m_run(run), m_signal(std::move(signal)), m_until(until) {}

    /// The maximum for the sign 1, and the minimum for −1.
    double extreme(double sign);
    double last() { return m_signal(m_until, false); }
    double mean();
    /// From the times at which the signal passes its mean, if they repeat.
    double period();
    double firstPositive();

private:
    struct Knot {
        double time;
        double value;
    };

    /// Calls `visit` with the ends of each step, until it returns false.
    void forEachStep(const std::function<bool(double, double)>& visit);
    /// Fills m_knots over a step, times `sign`. Those near `level` and above include the peaks between the others.
    void sampleStep(double from, double to, double sign, double level);
    double within(double time, double end) { return m_signal(time, time >= end); }
    double crossing(Knot a, Knot b, double level, double end);

    Run& m_run;
    Signal m_signal;
    double m_until;
    std::vector<Knot> m_knots;
};

} // namespace clab
