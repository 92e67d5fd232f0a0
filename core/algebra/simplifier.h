#pragma once

#include "core/algebra/expansion.h"
#include "core/algebra/factoring.h"

#include <array>

namespace clab {

/// Brings formulas into the form in which a textbook writes them. The result is for reading, and the engine never uses
/// it. Its work is bounded and counted, not timed, so the result is the same on every run. All throw TooLong.
class Simplifier {
public:
    enum class Form : std::uint8_t {
        Shortest,
        Collected, // by the rates, without a factor in front of it all
        Summands,  // each by itself, as the energies of springs are, unless collecting them is much shorter
        Kinetic,   // likewise, unless collecting them is no longer
        Equation,  // collected, and without the parameters that all its terms have
    };

    Simplifier(Atoms::TraitsOf traitsOf, Factoring::NameRoot nameRoot);
    Simplifier(const Simplifier&) = delete;
    Simplifier& operator=(const Simplifier&) = delete;
    ~Simplifier() = default;

    Expression operator()(const Expression& formula, Form form = Form::Shortest);

private:
    Expression by(Expansion& expansion, const Expression& formula, Form form);
    Expression whole(const Expression& formula, Form form);
    Expression bySummands(const Expression& formula);

    Atoms m_atoms;
    std::array<Expansion, 3> m_expansions{{{m_atoms, Expansion::Depth::Shallow},
                                           {m_atoms, Expansion::Depth::Usual},
                                           {m_atoms, Expansion::Depth::Thorough}}};
    Factoring m_factoring;
    std::size_t m_workLeft;
    bool m_hasRoots = false; // of the latest formula
};

} // namespace clab
