#include "app/cli/commands.h"
#include "app/cli/setup.h"
#include "app/style/numbers.h"
#include "core/algebra/printing.h"
#include "core/analysis/classification.h"
#include "core/support/errors.h"
#include "core/support/text.h"
#include "core/theory/sheet.h"
#include "core/theory/theory.h"
#include "core/theory/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace clab {
namespace {

struct Analysis {
    Analysis(const Experiment& experiment, const Recipe& recipe, double time)
        : theory(recipe, experiment.duration), run(theory.trace.recipe()), point(run.pointAt(time)),
          sheet(experiment.presentationOf(recipe)->textbook, theory.trace, point, theory.conserved),
          freedoms(Classification::of(*recipe.equations, point.state)) {}

    Theory theory;
    Run run;
    MotionPoint point;
    Sheet sheet;
    Classification freedoms;
};

/// The values that go with the freedoms, by their names.
QJsonObject byFreedom(const Analysis& analysis, std::span<const double> values) {
    QJsonObject json;
    for (std::size_t i = 0; i < values.size(); ++i)
        json[toQt(channelOfFreedom(analysis.theory.trace.equations(), i).name)] = values[i];
    return json;
}

QJsonObject equilibriumJson(const Analysis& analysis, const Equilibrium& equilibrium) {
    const Equations& equations = analysis.theory.trace.equations();
    QJsonArray frequencies, growths, decays, modes;
    for (const Equilibrium::Mode& mode : equilibrium.modes) {
        frequencies.append(mode.frequency);
        decays.append(std::max(-mode.growth, 0.0));
        if (mode.growth > 0)
            growths.append(mode.growth);
        modes.append(byFreedom(analysis, mode.shape));
    }
    QJsonObject at;
    for (const auto& [name, value] : namedPositionsOf(equations, equilibrium.state))
        at[toQt(name)] = value;
    QJsonObject json{{"at", at},
                     {"stable", equilibrium.isStable},
                     {"continuum", equilibrium.isContinuum},
                     {"energy", equilibrium.energy},
                     {"modes", modes}};
    json[equilibrium.isStable ? "frequencies" : "growth_rates"] = equilibrium.isStable ? frequencies : growths;
    if (equilibrium.isStable)
        json["decay_rates"] = decays;
    return json;
}

QJsonObject analysisJson(const Analysis& analysis) {
    const auto& [theory, run, point, sheet, freedoms] = analysis;
    const Sheet::Formulas& formulas = sheet.formulas();
    const auto text = [&book = sheet.book()](const std::optional<Expression>& formula) {
        return formula ? QJsonValue(toQt(book.formulaOf(*formula))) : QJsonValue();
    };
    QJsonObject definitions, equations;
    for (const auto& [letter, formula] : formulas.definitions)
        definitions[text(letter).toString()] = text(formula);
    for (const auto& [name, equation] : formulas.equations)
        equations[toQt(name)] = text(equation);

    QJsonArray conserved, equilibria, eigenvalues, notes;
    for (std::size_t i = 0; const Conserved& quantity : theory.conserved)
        conserved.append(QJsonObject{{"name", toQt(quantity.name)},
                                     {"formula", text(formulas.conserved[i++])},
                                     {"value", quantity.value},
                                     {"unit", toQt(quantity.unit)},
                                     {"reason", toQt(quantity.reason.text())}});
    for (const Equilibrium& equilibrium : theory.equilibria.list)
        equilibria.append(equilibriumJson(analysis, equilibrium));
    for (const std::complex<double>& value : theory.eigenvalues.value_or(std::vector<std::complex<double>>()))
        eigenvalues.append(QJsonArray{value.real(), value.imag()});
    for (const auto& [section, note] : sheet.notes())
        notes.append(toQt(note.text()));
    for (const Message& note : theory.equilibria.notes)
        notes.append(toQt(note.text()));
    return {{"degrees_of_freedom", static_cast<int>(freedoms.degreesOfFreedom())},
            {"definitions", definitions},
            {"lagrangian", text(formulas.lagrangian)},
            {"hamiltonian", text(formulas.hamiltonian)},
            {"equations", equations},
            {"conserved", conserved},
            {"equilibria", equilibria},
            {"turning_frame", theory.equilibria.turning},
            {"eigenvalues", theory.eigenvalues ? QJsonValue(eigenvalues) : QJsonValue()},
            {"notes", notes}};
}

/// As text, or as a piece of a LaTeX document that uses amsmath.
class Printer {
public:
    Printer(Analysis& analysis, bool isLatex)
        : m_analysis(analysis), m_book(analysis.sheet.book()), m_isLatex(isLatex),
          m_readings(
              analysis.sheet.read(analysis.point, analysis.run.at(analysis.point.state.time, Detail::All).momentary)) {}

    void print() {
        const Theory& theory = m_analysis.theory;
        heading(Message("Degrees of freedom"));
        for (const ConstraintKind& kind :
             constraintKindsOf(theory.trace.equations(), m_analysis.point.state.phase, m_analysis.freedoms))
            sentence(Message::joined({kind.name, kind.description}, ": "));
        sentence(freedomCountOf(m_analysis.freedoms));
        for (const Textbook::Section section : sectionsInOrder)
            printSection(section);

        heading(equilibriaHeadingOf(theory.equilibria));
        for (const Equilibrium& equilibrium : theory.equilibria.list) {
            sentence(Message::joined({stabilityOf(equilibrium), placeOf(theory.trace, equilibrium)}, ": "));
            for (const Equilibrium::Mode& mode : equilibrium.modes)
                sentence(Message::joined({rateOf(mode, equilibrium.isContinuum), shapeOf(theory.trace, mode)}, ": "),
                         "    ");
        }
        std::ranges::for_each(theory.equilibria.notes, [this](const Message& note) { sentence(note); });
        if (!theory.eigenvalues)
            return;
        heading(Message("Eigenvalues about the start, in 1/s"));
        for (const Message& value : eigenvalueTextsOf(*theory.eigenvalues))
            sentence(value);
        sentence(verdictOn(*theory.eigenvalues));
    }

private:
    void heading(const Message& title) {
        std::cout << (std::exchange(m_isFirst, false) ? "" : "\n")
                  << (m_isLatex ? "\\subsection*{" + latexOfText(title.text()) + "}" : title.text()) << '\n';
    }

    void sentence(const Message& message, const std::string& indent = "  ") const {
        std::cout << (m_isLatex ? latexOfText(message.text()) + "\\par" : indent + message.text()) << '\n';
    }

    void printLines(const std::vector<const Textbook::Line*>& lines) const {
        std::vector<std::string> texts;
        texts.reserve(lines.size());
        for (const Textbook::Line* line : lines)
            texts.push_back(m_isLatex ? Textbook::latexOf(*line, true) : m_book.formulaOf(*line));
        if (!lines.empty())
            std::cout << (m_isLatex ? "\\begin{align*}\n  " + joined(texts, " \\\\\n  ") + "\n\\end{align*}\n"
                                    : "  " + joined(texts, "\n  ") + "\n");
    }

    void printSection(Textbook::Section section) {
        std::vector<const Textbook::Line*> lines;
        for (std::size_t i = 0; i < m_book.lines().size(); ++i)
            if (m_book.lines()[i].section == section && m_readings[i].holds)
                lines.push_back(&m_book.lines()[i]);
        const auto [first, last] = m_analysis.sheet.notes().equal_range(section);
        if (lines.empty() && first == last)
            return;
        heading(titleOf(section));
        for (std::size_t i = 0; section == Textbook::Section::Conserved && i < lines.size(); ++i) {
            const Conserved& quantity = m_analysis.theory.conserved[i];
            sentence(Message::joined(
                {quantity.title, ", ", Quantity{quantity.value, quantity.unit, false}, ". ", quantity.reason}, ""));
            printLines({lines[i]});
        }
        if (section != Textbook::Section::Conserved)
            printLines(lines);
        std::for_each(first, last, [this](const auto& note) { sentence(note.second); });
    }

    const Analysis& m_analysis;
    const Textbook& m_book;
    bool m_isLatex;
    std::vector<Sheet::Reading> m_readings;
    bool m_isFirst = true;
};

} // namespace

void analyseCommand(const QStringList& words) {
    const Arguments arguments("analyse", words, setupOptions + QStringList{"at=", "json", "latex"});
    arguments.requireSubject();
    if (arguments.has("json") && arguments.has("latex"))
        throw InputError(Message("give --json or --latex, not both"));
    const Setup setup = readSetup(arguments, BareModel::Defaults);
    Analysis analysis(setup.edited, setup.edited.recipes().front(), arguments.time("at", 0));
    if (arguments.has("json"))
        std::cout << QJsonDocument(analysisJson(analysis)).toJson().constData();
    else
        Printer(analysis, arguments.has("latex")).print();
    saveSetup(arguments, setup);
}

} // namespace clab
