#pragma once

#include "core/expression/polynomial.h"
#include "core/expression/remainders.h"
#include "core/integration/run.h"

namespace clab {

/// A channel of a run, or a formula of its channels, as polynomials in time. A step of the motion is cut into as many
/// pieces as the signal needs, so nothing in it is too fast or too brief to be seen.
class Signal {
public:
    struct Piece {
        double from = 0;
        double unit = 0;  // the time in which the curve's variable grows by 1
        double span = 0;  // where that variable ends
        Polynomial curve; // a constant NaN where the signal has no value
        double rounding = 0;
        bool isPole = false;

        double timeOf(double place) const { return from + place * unit; }
    };
    /// Returns whether to go on.
    using Visit = std::function<bool(const Piece&)>;

    /// Throws InputError.
    Signal(Run& run, const std::string& formula);

    /// In order of time, up to `until` or the run's end. Throws RunFailure if the signal is too fast to follow.
    /// A stretch whose values all lie within `dull` may be left out; `visit` may change that as it goes.
    void forEachPiece(double from, double until, const Visit& visit, const Bounds& dull = {});
    /// Whether it holds an acceleration or a multiplier, and so misses the impulses.
    bool usesForces() const;
    /// At a jump, the value after it.
    double at(double time);

private:
    struct Reach {
        double span = 0; // 0 if it would be too short
        bool isDull = false;
    };

    bool coverStep(double offset, double end, const Visit& visit, const Bounds& dull);
    Reach reachOf(const Coefficients& c, double span, double least, const Bounds& dull);
    void checkPace(double time);

    Run& m_run;
    Report m_report;
    double m_until = 0;
    double m_peak = 0;
    double m_lastSize = 0;
    double m_farValue = 0; // on the latest piece that was not closing in on a point
    Pace m_pace;
    std::vector<double> m_sizes;
    std::optional<Remainders> m_remainders;
};

} // namespace clab
