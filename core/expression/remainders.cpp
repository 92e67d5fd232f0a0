#include "core/expression/remainders.h"

#include "core/expression/polynomial.h"

namespace clab {
namespace {

constexpr double rounding = std::numeric_limits<double>::epsilon();
constexpr double unbounded = std::numeric_limits<double>::infinity();

/// The test of a choice keeps this share of its size within one span, or a brief change of its sign could be lost in
/// its rounding.
constexpr double leastTest = 1e-8;

double lastPowerOf(double span) {
    const double fifth = span * span * span * span * span;
    static_assert(lastOrder == 20);
    return fifth * fifth * fifth * (span * span) * (span * span);
}

/// The terms of a product that its series leaves out.
double droppedTerms(const Coefficients& first, const Coefficients& second, double span) {
    const Polynomial a(first);
    const Polynomial b(second);
    double sum = 0;
    for (std::size_t order = a.degree() + b.degree(); order > lastOrder; --order) {
        sum *= span;
        for (std::size_t i = order - b.degree(); i <= a.degree(); ++i)
            sum += std::abs(a[i] * b[order - i]);
    }
    return sum * lastPowerOf(span) * span * span;
}

bool isConstant(const Coefficients& series) {
    return Polynomial(series).degree() == 0;
}

bool isZero(const Coefficients& series) {
    return series[0] == 0 && isConstant(series);
}

/// Whether it keeps its sign, and at least a share of its size. Zero counts as negative, as it does in a choice.
bool keepsAway(const Coefficients& series, double share, double span) {
    const Polynomial size(series, series[0] > 0 ? 1 : -1);
    return size[0] - size.variation(span) >= share * size[0] || !size.firstFall(share * size[0], {0, span});
}

/// Without the NaN of 0 · ∞.
double times(double remainder, double factor) {
    return remainder == 0 || factor == 0 ? 0 : remainder * factor;
}

/// A bound on the difference of two values that lie within these.
double distance(Bounds a, Bounds b) {
    return a.low == a.high && a.low == b.low && b.low == b.high ? 0 : std::max(a.high - b.low, b.high - a.low);
}

} // namespace

bool Remainders::hasConverged(const Term& term, double span, double lastPower) const {
    const Coefficients& f = seriesOf(term.result);
    const Coefficients& a = seriesOf(term.a);
    // A constant part says nothing of a quotient or a function: a pulse may stand on a plateau.
    const double constant = term.rule < Rule::Divide ? std::abs(f[0]) : 0;
    const double tail = (std::abs(f[lastOrder - 1]) + std::abs(f[lastOrder]) * span) * lastPower;
    if (f[lastOrder - 1] != 0 || f[lastOrder] != 0)
        return tail <= convergedTail * (constant + (std::abs(f[1]) + std::abs(f[2]) * span) * span) ||
               (std::isfinite(tail) && tail <= convergedTail * (constant + Polynomial(f).variation(span)));

    // Last terms that vanish may be a gap or an underflow. Each rule is a product, which shows what was left out.
    const auto isWhole = [&](const Coefficients& x, const Coefficients& y, const Coefficients& product) {
        const double dropped = droppedTerms(x, y, span);
        return dropped == 0 || dropped <= rounding * (std::abs(product[0]) + Polynomial(product).variation(span));
    };
    const auto follows = [&](const Coefficients& operand, const Coefficients& slope) {
        return isConstant(operand) || (!isZero(slope) && isWhole(operand, slope, f));
    };
    if (term.rule < Rule::Divide)
        return isWhole(a, seriesOf(term.b), f);
    if (term.rule == Rule::Divide)
        return isZero(f) == isZero(a) && isWhole(f, seriesOf(term.b), a);
    return follows(a, seriesOf(term.c)) && (term.rule == Rule::Chain || follows(seriesOf(term.b), seriesOf(term.d)));
}

bool Remainders::isResolved(const Term& term, double span, double lastPower) const {
    switch (term.rule) {
    case Rule::Choose:
        return keepsAway(seriesOf(term.a), leastTest, span);
    case Rule::Hold: {
        const Bounds values = boundsOf(term.operation, Polynomial(seriesOf(term.a)).bounds(span), {}, {});
        return values.low == values.high || (isConstant(seriesOf(term.a)) && isConstant(seriesOf(term.b)));
    }
    case Rule::Divide:
        return hasConverged(term, span, lastPower) && keepsAway(seriesOf(term.b), leastDenominator, span);
    case Rule::DoubleChain: // atan2 jumps on the negative axis
        return hasConverged(term, span, lastPower) &&
               (keepsAway(seriesOf(term.a), 0, span) ||
                (seriesOf(term.b)[0] > 0 && keepsAway(seriesOf(term.b), 0, span)));
    default:
        return hasConverged(term, span, lastPower);
    }
}

bool Remainders::areNegligible(double span) const {
    const double lastPower = lastPowerOf(span);
    return m_series.m_held.empty() && std::all_of(m_series.m_nonlinear.begin(), m_series.m_nonlinear.end(),
                                                  [&](const Term& term) { return isResolved(term, span, lastPower); });
}

/// What the remainders of its operands do to a term that is resolved itself.
double Remainders::inherited(const Term& term) const {
    const double ra = m_remainders[term.a];
    const double rb = m_remainders[term.b];
    const Bounds a = m_bounds[term.a];
    const Bounds b = m_bounds[term.b];
    switch (term.rule) {
    case Rule::Copy:
    case Rule::Negate:
        return ra;
    case Rule::Add:
    case Rule::Subtract:
        return ra + rb;
    case Rule::Scale:
    case Rule::Multiply:
    case Rule::Square:
        return times(ra, b.magnitude()) + times(rb, a.magnitude()) + times(ra, rb);
    case Rule::Shrink:
    case Rule::Divide: {
        const double inverse = boundsOf(Operation::Divide, {1, 1}, b, {}).magnitude();
        return times(ra + times(rb, a.magnitude() * inverse), inverse);
    }
    case Rule::Choose:
        if (ra != 0 && a.contains(0))
            return unbounded;
        return m_remainders[seriesOf(term.a)[0] > 0 ? term.b : term.c];
    default:
        break;
    }
    double widest = 0;
    for (int end = 0; end < 2 && (ra != 0 || rb != 0); ++end) {
        const double x = end == 0 ? a.low + ra : a.high - ra;
        const double y = end == 0 ? b.low + rb : b.high - rb;
        const Bounds values = boundsOf(term.operation, Bounds{x, x}.widened(ra), Bounds{y, y}.widened(rb), {});
        widest = values.isEmpty() ? unbounded : std::max(widest, values.high - values.low);
    }
    return widest;
}

void Remainders::bound(const Term& term, double span) {
    const Coefficients& f = seriesOf(term.result);
    const Bounds a = m_bounds[term.a];
    const Bounds truth = term.rule == Rule::Copy     ? a
                         : term.rule == Rule::Square ? boundsOf(Operation::Power, a, {2, 2}, {})
                                                     : boundsOf(term.operation, a, m_bounds[term.b], m_bounds[term.c]);
    const Bounds series = std::isfinite(f[0]) ? Polynomial(f).bounds(span) : Bounds{f[0], f[0]};
    double remainder = inherited(term);
    if (m_unresolved[term.result] != 0)
        remainder =
            term.rule < Rule::Divide ? remainder + droppedTerms(seriesOf(term.a), seriesOf(term.b), span) : unbounded;
    if (std::isnan(f[0]))
        remainder = truth.isEmpty() ? 0 : unbounded;
    else if (const double apart = distance(truth, series); remainder != 0 && !std::isnan(apart))
        remainder = std::fmin(remainder, apart);
    // What is lost in the rounding of the value itself is no remainder.
    m_remainders[term.result] = remainder <= 4 * rounding * std::abs(f[0]) && std::isfinite(remainder) ? 0 : remainder;

    const Bounds near = series.widened(remainder + 4 * rounding * series.magnitude());
    const Bounds both{std::max(truth.low, near.low), std::min(truth.high, near.high)};
    m_bounds[term.result] = both.isEmpty() ? truth : both;
}

void Remainders::bound(double span, Fit fit) {
    const std::size_t count = m_series.m_series.size();
    const double lastPower = lastPowerOf(span);
    m_unresolved.assign(count, 0);
    for (const Term& term : m_series.m_nonlinear)
        m_unresolved[term.result] = isResolved(term, span, lastPower) ? 0 : 1;
    for (const std::uint32_t place : m_series.m_held)
        m_unresolved[place] = 1;
    // A function's branch point is a pole or a jump of its slope, while its own series may run on into the wrong
    // branch.
    std::vector<std::uint32_t> edges = m_series.m_held;
    for (const Term& term : m_series.m_nonlinear)
        if (m_unresolved[term.result] != 0 &&
            (term.rule == Rule::Choose ||
             (term.rule == Rule::Divide && !keepsAway(seriesOf(term.b), leastDenominator, span))))
            edges.push_back(term.result);
    for (const Term& term : m_series.m_nonlinear)
        if ((term.rule == Rule::Chain || term.rule == Rule::DoubleChain) && std::ranges::count(edges, term.c) > 0)
            m_unresolved[term.result] = 1;

    m_remainders.assign(count, 0);
    m_bounds.resize(count);
    for (std::size_t place = 0; place < count; ++place)
        m_bounds[place] = {seriesOf(place)[0], seriesOf(place)[0]};
    for (std::uint32_t i = 0, first = m_series.m_tape->m_firstVariable; i < m_series.m_tape->m_variableCount; ++i)
        if (m_series.m_needed[first + i] != 0)
            m_bounds[first + i] = Polynomial(seriesOf(first + i)).bounds(span);
    m_isSkipped.assign(count, 0);
    for (const Term& term : m_series.m_terms)
        if (fit == Fit::Tight || !skip(term, span))
            bound(term, span);
}

/// A term that has no remainder is left until another needs it, and is then bounded by its series alone.
bool Remainders::skip(const Term& term, double span) {
    const std::array operands{term.a, term.b, term.c};
    if (m_unresolved[term.result] == 0 && std::isfinite(seriesOf(term.result)[0]) &&
        std::ranges::all_of(operands, [this](std::uint32_t place) { return m_remainders[place] == 0; })) {
        m_isSkipped[term.result] = 1;
        return true;
    }
    for (const std::uint32_t place : operands) {
        if (std::exchange(m_isSkipped[place], 0) != 0) {
            const Bounds series = Polynomial(seriesOf(place)).bounds(span);
            m_bounds[place] = series.widened(4 * rounding * series.magnitude());
        }
    }
    return false;
}

std::vector<std::uint32_t> Remainders::unresolved() const {
    std::vector<std::uint32_t> places;
    for (const Term& term : m_series.m_nonlinear)
        if (term.rule >= Rule::Divide && term.rule <= Rule::DoubleChain && m_unresolved[term.result] != 0 &&
            !std::binary_search(m_series.m_held.begin(), m_series.m_held.end(), term.result))
            places.push_back(term.result);
    return places;
}

/// A running error analysis, to first order: Higham, Accuracy and Stability of Numerical Algorithms (2002), §3.3.
void Remainders::estimateRounding(std::span<const double> sizes) {
    const auto valueOf = [this](std::uint32_t place) { return std::abs(seriesOf(place)[0]); };
    const std::span<const double> registers = m_series.m_evaluator.registers();
    m_sizes.resize(registers.size());
    std::transform(registers.begin(), registers.end(), m_sizes.begin(), [](double value) { return std::abs(value); });
    for (std::size_t i = 0; i < sizes.size(); ++i)
        m_sizes[m_series.m_tape->m_firstVariable + i] += sizes[i];
    for (const Term& term : m_series.m_terms) {
        const double a = m_sizes[term.a];
        const double b = m_sizes[term.b];
        double size = 0;
        if (term.rule <= Rule::Subtract || term.operation == Operation::Abs)
            size = std::max(a, b);
        else if (term.rule == Rule::Shrink || term.rule == Rule::Divide)
            size = std::max(a, times(valueOf(term.result), b)) / valueOf(term.b);
        else if (term.rule < Rule::Divide)
            size = std::max(times(a, valueOf(term.b)), times(b, valueOf(term.a)));
        else if (term.rule == Rule::Choose)
            size = std::fmax(b, m_sizes[term.c]);
        else if (term.rule != Rule::Hold)
            size = std::max(times(a, valueOf(term.c)), term.rule == Rule::Chain ? 0 : times(b, valueOf(term.d)));
        m_sizes[term.result] = std::max(m_sizes[term.result], std::isfinite(size) ? size : 0);
    }
}

double Remainders::roundingOf(std::size_t output) const {
    return rounding * m_sizes[m_series.m_tape->m_outputs[output]];
}

double Remainders::clearance() const {
    double least = unbounded;
    for (const Term& term : m_series.m_nonlinear) {
        if (m_unresolved[term.result] == 0 || term.rule < Rule::Divide || term.rule == Rule::Chain)
            continue;
        const std::uint32_t edge = term.rule == Rule::Divide ? term.b : term.a;
        const double value = seriesOf(edge)[0];
        const double away = std::abs(term.rule == Rule::Hold ? value - std::floor(value) - 0.5 : value);
        if (const double blur = 64 * rounding * m_sizes[edge]; away <= blur && blur > 0)
            least = std::min(least, 4 * blur / std::abs(seriesOf(edge)[1]));
    }
    return std::isfinite(least) ? least : 0;
}

} // namespace clab
