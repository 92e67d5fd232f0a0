#pragma once

#include "core/expression/bounds.h"
#include "core/expression/series.h"

namespace clab {

/// Says how far the truncated series of a tape can be from the truth, as its variable runs from 0 to a span.
///
/// The last terms of an output prove little: they know nothing of a pulse whose tail has underflowed, of a pole behind
/// a tiny factor, or of the other branch of a root. So every operation is judged by itself. Its series is *resolved* if
/// it has converged against its own size, and no denominator or choice of it changes sign. Any other is bounded by
/// interval arithmetic, and that remainder is carried to the outputs as in a Taylor model: Makino and Berz, Int. J.
/// Pure Appl. Math. 4 (2003) 379.
class Remainders {
public:
    /// Last terms of this share put the span at half the distance to the nearest pole, so that the rest fall off
    /// quickly.
    static constexpr double convergedTail = 1e-6;
    /// Within one span, a denominator keeps at least this share of its size.
    static constexpr double leastDenominator = 1.0 / 16;

    /// Loose bounds are much quicker where few operations are doubtful.
    enum class Fit : std::uint8_t { Loose, Tight };

    /// The series must outlive this, and be expanded before each use.
    explicit Remainders(const Series& series) : m_series(series) {}

    const Series& series() const { return m_series; }

    /// The quick test, which nearly every step passes.
    bool areNegligible(double span) const;

    /// The functions below report on the span last bounded.
    void bound(double span, Fit fit = Fit::Tight);
    /// NaN or infinite where there is no bound; 0 for an output that has no value anywhere.
    double of(std::size_t output) const { return m_remainders[m_series.m_tape->m_outputs[output]]; }
    /// On its true values. After a loose fit, only for an output that has a remainder.
    Bounds boundsOn(std::size_t output) const { return m_bounds[m_series.m_tape->m_outputs[output]]; }
    /// The quotients and functions that are not resolved, for Series::evaluate() to hold.
    std::vector<std::uint32_t> unresolved() const;

    /// Finds the size of the terms that make up each value, and so its rounding. `sizes` has one for each variable.
    void estimateRounding(std::span<const double> sizes);
    double roundingOf(std::size_t output) const;
    /// The span that gets clear of a pole or a jump that is within rounding of the start, or else 0. It needs both
    /// bound() and estimateRounding().
    double clearance() const;

private:
    using Term = SeriesTape::Term;
    using Rule = SeriesTape::Rule;

    const Coefficients& seriesOf(std::uint32_t place) const { return m_series.m_series[place]; }
    bool isResolved(const Term& term, double span, double lastPower) const;
    bool hasConverged(const Term& term, double span, double lastPower) const;
    double inherited(const Term& term) const;
    bool skip(const Term& term, double span);
    void bound(const Term& term, double span);

    const Series& m_series;
    // For each register:
    std::vector<std::uint8_t> m_unresolved;
    std::vector<std::uint8_t> m_isSkipped;
    std::vector<Bounds> m_bounds; // on the true value
    std::vector<double> m_remainders;
    std::vector<double> m_sizes;
};

} // namespace clab
