#pragma once

#include "core/integration/signal.h"

namespace clab {

/// A number, or why there is none.
struct Finding {
    double value = noValue;
    Message reason;
};

/// Finds things out about a channel, or a formula of channels, over a stretch of time. It works on the polynomials of
/// the motion, and never on samples.
class MotionSearch {
public:
    /// Throws InputError. The searches throw RunFailure if the signal is too fast to follow.
    MotionSearch(Run& run, const std::string& formula, double from, double until)
        : m_signal(run, formula), m_from(from), m_until(until) {}

    /// The maximum for the sign 1, and the minimum for −1.
    Finding extreme(double sign);
    Finding last();
    Finding mean();
    /// The time in which its passes through its mean repeat; for one that dies away or grows, the spacing of its
    /// maxima; or else the mean spacing of those passes, if that is even within 20%.
    Finding period();
    /// NaN if it never is. With `orZero`, coming within rounding of 0 counts too.
    double firstPositive(bool orZero);

    const Signal& signal() const { return m_signal; }

private:
    Signal m_signal;
    double m_from;
    double m_until;
    double m_rounding = 0; // the largest, as mean() has found it
    Bounds m_range;        // roughly; likewise
};

} // namespace clab
