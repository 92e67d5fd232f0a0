#pragma once

#include "core/theory/notation.h"
#include "core/theory/sheet.h"

namespace clab {

/// A sheet while its lines are being derived.
struct Derivation {
    using Section = Textbook::Section;

    /// Adds a line if the run bears it out, and returns whether it does.
    bool add(Section section, const Expression& left, const std::optional<Expression>& right, const std::string& unit,
             const std::string& subject = {});
    /// A letter that stands only on the left of lines.
    Expression heading(const std::string& letter, const std::string& typed, const Expression& meaning,
                       Idea idea = Idea::Neutral);
    void note(Section section, const Message& message);

    Notation notation;
    Sheet::Formulas& formulas;
    std::multimap<Section, Message>& notes;
    std::map<std::size_t, Expressions> terms; // by line; see Sheet::Reading
    Expression lagrangianLetter;
    Expressions written; // all sides so far
};

/// "N" for a length, "N m" for an angle, and so on; with `ofMomentum`, that times a second.
std::string unitAlong(const System::Freedom& freedom, bool isPeriodic, bool ofMomentum = false);

// The stages, in their order.

void writeLagrangian(Derivation& derivation);
/// With the steps between.
void writeEquations(Derivation& derivation);
void writeHamiltonian(Derivation& derivation);

} // namespace clab
