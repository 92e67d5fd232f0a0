#include "app/panels/theory_lists.h"

#include "app/panels/editor.h"
#include "core/support/language.h"
#include "core/theory/linear_model.h"
#include "core/theory/portrait.h"
#include "core/theory/wording.h"

#include <utility>

namespace clab {

TheoryLists::Contents::Contents(const Recipe& recipe, double duration, const Heartbeat& heartbeat)
    : theory(recipe, duration, heartbeat), phasePlane(phasePlaneOf(theory.trace, theory.conserved)) {
    for (const Equilibrium& equilibrium : theory.equilibria.list) {
        QStringList rates;
        QStringList shapes;
        for (const Equilibrium::Mode& mode : equilibrium.modes) {
            rates.append(toQt(rateOf(mode, equilibrium.isContinuum).text()));
            shapes.append(equilibrium.modes.size() > 1 ? toQt(shapeOf(theory.trace, mode).text()) : QString());
        }
        equilibria.append(QVariantMap{{"place", toQt(placeOf(theory.trace, equilibrium).text())},
                                      {"stability", toQt(stabilityOf(equilibrium).text())},
                                      {"isStable", equilibrium.isStable},
                                      {"rates", rates},
                                      {"shapes", shapes}});
    }
}

void TheoryLists::show(std::shared_ptr<const Contents> contents, std::shared_ptr<const Sheet> sheet) {
    m_contents = std::move(contents);
    m_sheet = std::move(sheet);
    m_conserved.clear();
    for (std::size_t i = 0; m_contents && i < m_contents->theory.conserved.size(); ++i) {
        const Conserved& quantity = m_contents->theory.conserved[i];
        m_conserved.append(QVariantMap{{"title", toQt(quantity.title.text())},
                                       {"reason", toQt(quantity.reason.text())},
                                       {"hasFormula", m_sheet->formulas().conserved[i].has_value()}});
    }
    emit changed();
}

QString TheoryLists::heading() const {
    return m_contents ? toQt(equilibriaHeadingOf(m_contents->theory.equilibria).text()) : QString();
}

QString TheoryLists::notes() const {
    QStringList all;
    for (std::size_t i = 0; m_contents && i < m_contents->theory.equilibria.notes.size(); ++i)
        all.append(toQt(m_contents->theory.equilibria.notes[i].text()));
    return all.join(' ');
}

QStringList TheoryLists::eigenvalues() const {
    QStringList all;
    if (m_contents && m_contents->theory.eigenvalues)
        for (const Message& value : eigenvalueTextsOf(*m_contents->theory.eigenvalues))
            all.append(toQt(value.text()));
    return all;
}

QString TheoryLists::verdict() const {
    return m_contents && m_contents->theory.eigenvalues ? toQt(verdictOn(*m_contents->theory.eigenvalues).text())
                                                        : QString();
}

void TheoryLists::start(Editor* editor, int equilibrium, int mode) const {
    if (!m_contents || equilibrium < 0 ||
        std::cmp_greater_equal(equilibrium, m_contents->theory.equilibria.list.size()))
        return;
    editor->startWith([contents = m_contents, equilibrium, mode](const Experiment&) {
        const Trace& trace = contents->theory.trace;
        const Equilibrium& chosen = contents->theory.equilibria.list[equilibrium];
        const bool isMode = mode >= 0 && std::cmp_less(mode, chosen.modes.size());
        return startValuesOf(trace.equations(),
                             startAt(trace, chosen, isMode ? std::optional<std::size_t>(mode) : std::nullopt));
    });
}

void TheoryLists::graphConserved(Editor* editor, int index) const {
    if (index < 0 || index >= m_conserved.size())
        return;
    const Conserved& quantity = m_contents->theory.conserved[index];
    if (quantity.isEnergy)
        editor->addGraph(energyGraph());
    else if (const std::optional<Expression>& formula = m_sheet->formulas().conserved[index])
        editor->addGraph({.title = quantity.title.text(), .y = {m_sheet->writtenOut(*formula)}, .unit = quantity.unit});
}

void TheoryLists::graphPotential(Editor* editor) {
    editor->addGraph({.kind = Graph::Kind::Potential});
}

void TheoryLists::graphModes(Editor* editor) {
    editor->addGraph({.kind = Graph::Kind::Modes});
}

void TheoryLists::graphPortrait(Editor* editor) const {
    if (m_contents)
        editor->addGraph({.title = sayLater("Phase portrait"),
                          .y = {m_contents->phasePlane.second},
                          .x = m_contents->phasePlane.first,
                          .wraps = true,
                          .hasOrbits = true});
}

} // namespace clab
