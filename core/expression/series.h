#pragma once

#include "core/expression/tape.h"

namespace clab {

/// A tape that can follow x′ = f(t, x) as Taylor series, by the recurrences of automatic differentiation.
/// Its variables are t and x. Its first outputs are f, and the rest are expanded along with the solution.
class SeriesTape {
public:
    static constexpr std::size_t degree = 20;

    SeriesTape(const std::vector<Expression>& parameters, const std::vector<Expression>& variables,
               const std::vector<Expression>& outputs);

    const Tape& tape() const { return m_tape; }

private:
    friend class Series;

    enum class Rule : std::uint8_t {
        Negate,
        Add,
        Subtract,
        Scale,
        Shrink,
        Multiply,
        Square,
        Divide,
        Chain,
        AddChain,
        Choose
    };

    /// With the places at which the series of its registers start.
    struct Term {
        Rule rule;
        std::uint32_t result;
        std::uint32_t a;
        std::uint32_t b;
        std::uint32_t c;
    };

    void addTerms(const Tape::Instruction& instruction, const std::vector<bool>& varies,
                  const std::vector<Tape::Slope>& slopes);
    void noteHazards(const Tape::Instruction& instruction, const std::vector<bool>& varies);

    Tape m_tape;
    std::uint32_t m_firstVariable;
    std::uint32_t m_variableCount;
    std::vector<Term> m_terms;
    std::vector<std::uint32_t> m_outputs;
    std::vector<std::uint32_t> m_switches;
    std::vector<std::uint32_t> m_exponents;
};

/// Scratch space for one series tape, which must outlive it.
class Series {
public:
    using Coefficients = std::span<const double, SeriesTape::degree + 1>;

    Series(const SeriesTape& tape, std::span<const double> parameters);

    /// The outputs at a point, without their series.
    std::span<const double> evaluate(double time, std::span<const double> values);
    /// Finds the series about a point. The functions below report on them.
    void expand(double time, std::span<const double> values);

    Coefficients value(std::size_t index) const { return of(m_tape->m_firstVariable + 1 + index); }
    Coefficients output(std::size_t index) const { return of(m_tape->m_outputs[index]); }

    /// A series knows only the branch that it starts on. It holds for as long as each switch keeps its sign.
    std::size_t switchCount() const { return m_tape->m_switches.size(); }
    Coefficients switchAt(std::size_t index) const { return of(m_tape->m_switches[index]); }
    /// The arguments of exp, tanh and the like. Far from zero, those are too flat to betray what lies ahead.
    std::size_t exponentCount() const { return m_tape->m_exponents.size(); }
    Coefficients exponentAt(std::size_t index) const { return of(m_tape->m_exponents[index]); }

private:
    Coefficients of(std::size_t index) const {
        return Coefficients(m_coefficients.data() + index * Coefficients::extent, Coefficients::extent);
    }
    template <std::size_t Order>
    void findOrder();

    const SeriesTape* m_tape;
    Evaluator m_evaluator;
    std::vector<SeriesTape::Term> m_terms; // those that these parameters leave
    std::vector<double> m_coefficients;    // the series of each register
};

} // namespace clab
