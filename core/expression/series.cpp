#include "core/expression/series.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

#ifdef _MSC_VER
#define CLAB_WRITTEN_OUT __forceinline
#else
#define CLAB_WRITTEN_OUT [[gnu::always_inline]] inline
#endif

namespace clab {
namespace {

constexpr std::uint32_t seriesLength = SeriesTape::degree + 1;

/// The sum of term(j) for j from First to before End, written out in halves that do not wait for each other.
template <std::size_t First, std::size_t End, typename Term>
CLAB_WRITTEN_OUT double sumOf(const Term& term) {
    if constexpr (End <= First)
        return 0;
    else if constexpr (End == First + 1)
        return term(First);
    else
        return sumOf<First, (First + End) / 2>(term) + sumOf<(First + End) / 2, End>(term);
}

} // namespace

SeriesTape::SeriesTape(const std::vector<Expression>& parameters, const std::vector<Expression>& variables,
                       const std::vector<Expression>& outputs)
    : m_tape(parameters, variables, outputs, Tape::Slopes::With),
      m_firstVariable(static_cast<std::uint32_t>(parameters.size())),
      m_variableCount(static_cast<std::uint32_t>(variables.size())), m_outputs(outputs.size()) {
    std::vector<bool> varies(m_tape.m_registers.size());
    std::fill_n(varies.begin() + m_firstVariable, m_variableCount, true);
    std::vector<std::vector<Tape::Slope>> slopes(varies.size());
    for (const Tape::Slope& slope : m_tape.m_slopes)
        slopes[slope.result].push_back(slope);
    for (const Tape::Instruction& instruction : m_tape.m_varying.instructions) {
        varies[instruction.result] = true;
        addTerms(instruction, varies, slopes[instruction.result]);
        noteHazards(instruction, varies);
    }
    for (const Tape::Stage* stage : {&m_tape.m_fixed, &m_tape.m_varying})
        for (const Tape::Output& output : stage->outputs)
            m_outputs[output.index] = output.source;
}

void SeriesTape::addTerms(const Tape::Instruction& instruction, const std::vector<bool>& varies,
                          const std::vector<Tape::Slope>& slopes) {
    const auto add = [&](Rule rule, std::uint32_t a, std::uint32_t b) {
        m_terms.push_back({rule, instruction.result * seriesLength, a * seriesLength, b * seriesLength,
                           instruction.c * seriesLength});
    };
    const std::uint32_t a = instruction.a;
    const std::uint32_t b = instruction.b;
    switch (instruction.operation) {
    case Operation::Negate:
        return add(Rule::Negate, a, b);
    case Operation::Add:
        return add(Rule::Add, a, b);
    case Operation::Subtract:
        return add(Rule::Subtract, a, b);
    case Operation::Multiply:
        if (varies[a] && varies[b])
            return add(a == b ? Rule::Square : Rule::Multiply, a, b);
        return varies[a] ? add(Rule::Scale, a, b) : add(Rule::Scale, b, a);
    case Operation::Divide:
        return add(varies[b] ? Rule::Divide : Rule::Shrink, a, b);
    case Operation::IfPositive:
        return add(Rule::Choose, a, b);
    case Operation::Call:
        throw std::logic_error("a special function has no series");
    default:
        for (const Tape::Slope& slope : slopes)
            add(&slope == slopes.data() ? Rule::Chain : Rule::AddChain, slope.operand, slope.slope);
    }
}

void SeriesTape::noteHazards(const Tape::Instruction& instruction, const std::vector<bool>& varies) {
    const Operation operation = instruction.operation;
    // The series of a root or an arc sine would run on past its end, into the other branch.
    if (operation == Operation::Sqrt || operation == Operation::Power)
        m_switches.push_back(instruction.result);
    if (!varies[instruction.a])
        return;
    if (operation == Operation::IfPositive || operation == Operation::Power)
        m_switches.push_back(instruction.a);
    if (operation == Operation::Exp || operation == Operation::Tanh || operation == Operation::Cosh)
        m_exponents.push_back(instruction.a);
}

Series::Series(const SeriesTape& tape, std::span<const double> parameters)
    : m_tape(&tape), m_evaluator(tape.m_tape, parameters),
      m_coefficients(m_evaluator.registers().size() * seriesLength) {
    m_coefficients[tape.m_firstVariable * seriesLength + 1] = 1; // the rate of t
    // A parameter at zero, such as the drag, often takes whole branches away.
    using Rule = SeriesTape::Rule;
    std::vector<bool> vanishes(m_evaluator.registers().size());
    for (const SeriesTape::Term& term : tape.m_terms) {
        const bool a = vanishes[term.a / seriesLength];
        const bool b = term.rule == Rule::Scale ? m_evaluator.registers()[term.b / seriesLength] == 0
                                                : vanishes[term.b / seriesLength];
        const bool isProduct = term.rule == Rule::Scale || term.rule == Rule::Multiply;
        const bool isSum = term.rule == Rule::Add || term.rule == Rule::Subtract;
        if ((isProduct && (a || b)) || (isSum && a && b) || (term.rule == Rule::Negate && a))
            vanishes[term.result / seriesLength] = true;
        else
            m_terms.push_back(term);
    }
}

std::span<const double> Series::evaluate(double time, std::span<const double> values) {
    m_evaluator.variables()[0] = time;
    std::copy(values.begin(), values.end(), m_evaluator.variables().begin() + 1);
    return m_evaluator.evaluate();
}

void Series::expand(double time, std::span<const double> values) {
    evaluate(time, values);
    for (std::size_t i = 0; i < m_evaluator.registers().size(); ++i)
        m_coefficients[i * seriesLength] = m_evaluator.registers()[i];
    [this]<std::size_t... Before>(std::index_sequence<Before...>) {
        (findOrder<Before + 1>(), ...);
    }
    (std::make_index_sequence<SeriesTape::degree>());
}

template <std::size_t Order>
void Series::findOrder() {
    using Rule = SeriesTape::Rule;
    constexpr std::size_t k = Order;
    constexpr double share = 1.0 / k;
    double* const all = m_coefficients.data();
    for (std::size_t i = 1; i < m_tape->m_variableCount; ++i)
        all[(m_tape->m_firstVariable + i) * seriesLength + k] = output(i - 1)[k - 1] / k;

    for (const SeriesTape::Term& term : m_terms) {
        double* const f = all + term.result;
        const double* const a = all + term.a;
        const double* const b = all + term.b;
        switch (term.rule) {
        case Rule::Negate:
            f[k] = -a[k];
            break;
        case Rule::Add:
            f[k] = a[k] + b[k];
            break;
        case Rule::Subtract:
            f[k] = a[k] - b[k];
            break;
        case Rule::Scale:
            f[k] = a[k] * b[0];
            break;
        case Rule::Shrink:
            f[k] = a[k] / b[0];
            break;
        case Rule::Multiply: // the newest coefficients come last, as they may still be on their way
            f[k] = sumOf<1, k>([=](std::size_t j) { return a[j] * b[k - j]; }) + (a[0] * b[k] + a[k] * b[0]);
            break;
        case Rule::Square:
            f[k] = 2 * (sumOf<1, (k + 1) / 2>([=](std::size_t j) { return a[j] * a[k - j]; }) + a[0] * a[k]);
            if constexpr (k % 2 == 0)
                f[k] += a[k / 2] * a[k / 2];
            break;
        case Rule::Divide:
            f[k] = (a[k] - sumOf<1, k>([=](std::size_t j) { return b[j] * f[k - j]; }) - b[k] * f[0]) / b[0];
            break;
        case Rule::Chain: // f′ = b a′
        case Rule::AddChain:
            f[k] = (term.rule == Rule::AddChain ? f[k] : 0) +
                   share * sumOf<1, k>([=](std::size_t j) { return static_cast<double>(j) * a[j] * b[k - j]; }) +
                   a[k] * b[0];
            break;
        case Rule::Choose:
            f[k] = a[0] > 0 ? b[k] : all[term.c + k];
            break;
        }
    }
}

} // namespace clab
