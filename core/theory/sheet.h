#pragma once

#include "core/model/textbook.h"
#include "core/theory/conserved.h"

namespace clab {

/// A model's own lines, followed by those that are derived for one phase of its motion. Each derived line has been
/// checked against the run. It never changes, so any thread may read it.
class Sheet {
public:
    /// The formulas that programs are given, in the book's letters.
    struct Formulas {
        std::optional<Expression> lagrangian;
        std::optional<Expression> hamiltonian;
        std::vector<std::pair<std::string, std::optional<Expression>>> equations; // each is zero along the motion
        std::vector<std::optional<Expression>> conserved;
        Bindings definitions;
    };

    /// What a line says at one time.
    struct Reading {
        bool holds = false;
        double left = 0;
        std::vector<double> terms; // of the right side, where that is only a sum of letters
    };

    Sheet(Textbook own, const Trace& trace, const MotionPoint& point, const std::vector<Conserved>& conserved);

    const Textbook& book() const { return m_book; }
    const Formulas& formulas() const { return m_formulas; }
    /// Why something is not written out, by section.
    const std::multimap<Textbook::Section, Message>& notes() const { return m_notes; }
    /// Whether it is the sheet for a state.
    bool covers(const State& state) const { return obeySameEquations(m_state, state); }
    bool isDerived(std::size_t line) const { return line >= m_ownLines; }
    /// Of the left side of a derived line over the trace, or of its terms if they cancel.
    double largestOf(std::size_t line) const { return m_largest[line - m_ownLines]; }
    /// For each line. `momentary` are the probes at the time of the point.
    std::vector<Reading> read(const MotionPoint& point, std::span<const double> momentary) const;
    /// A formula of channels and parameters alone, as a graph takes it.
    std::string writtenOut(const Expression& formula) const;

private:
    Textbook m_book;
    std::size_t m_ownLines;
    State m_state;
    Formulas m_formulas;
    std::multimap<Textbook::Section, Message> m_notes;
    Tape m_tape;
    std::vector<Block> m_outputs; // for each derived line its left side, and then its terms
    std::vector<double> m_largest;
};

} // namespace clab
