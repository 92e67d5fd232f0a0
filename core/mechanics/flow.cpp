#include "core/mechanics/flow.h"

#include <algorithm>

namespace clab {
namespace {

std::vector<Guard> guardsOf(const Equations& equations, const Phase& phase) {
    std::vector<Guard> guards;
    for (std::size_t exit = 0; exit < equations.modes()[phase.mode].exits.size(); ++exit)
        guards.push_back({Guard::Kind::Exit, exit});
    for (std::size_t c = 0; c < phase.contacts.size(); ++c) {
        const bool closed = phase.contacts[c] == Contact::Closed;
        const Constraint::Kind kind = equations.system().constraints()[c].kind;
        if (kind == Constraint::Kind::OneSided)
            guards.push_back({closed ? Guard::Kind::Release : Guard::Kind::Touch, c});
        else if (kind == Constraint::Kind::Friction && closed)
            guards.insert(guards.end(), {{Guard::Kind::SlipForward, c}, {Guard::Kind::SlipBackward, c}});
        else if (kind == Constraint::Kind::Friction)
            guards.push_back({Guard::Kind::SlipStops, c});
    }
    return guards;
}

std::vector<Expression> formulasOf(const Equations& equations, const Report& report) {
    std::vector<Expression> formulas;
    const auto add = [&formulas](const std::vector<Expression>& more) {
        formulas.insert(formulas.end(), more.begin(), more.end());
    };
    if (report.kind == Report::Kind::Memories) {
        for (const System::Memory& memory : equations.system().memories())
            formulas.push_back(memory.update);
    } else if (report.kind == Report::Kind::Chosen) {
        for (const std::size_t channel : report.chosen)
            formulas.push_back(equations.channels()[channel].formula);
    } else {
        for (const Channel& channel : equations.channels())
            formulas.push_back(channel.formula);
        if (report.kind >= Report::Kind::Picture)
            add(equations.picture().formulas());
        if (report.kind >= Report::Kind::Textbook)
            add(equations.picture().textbook().formulas());
    }
    return formulas;
}

} // namespace

Flow::Flow(const Equations& equations, const Phase& phase)
    : m_equations(equations), m_solved(equations, phase), m_guards(guardsOf(equations, phase)),
      m_motion(compileMotion(phase)) {}

SeriesTape Flow::compileMotion(const Phase& phase) {
    const System& system = m_equations.system();
    std::vector<Expression> outputs = m_solved.rates();
    for (const Guard& guard : m_guards)
        outputs.push_back(m_solved.valueOf(guard));
    // Free flight allows any step, which could lose count of a turn.
    if (std::find(phase.contacts.begin(), phase.contacts.end(), Contact::Open) != phase.contacts.end())
        outputs.insert(outputs.end(), system.windings().begin(), system.windings().end());
    m_outputCount = outputs.size();
    return {system.parameterSymbols(), m_equations.stateVariables(), outputs};
}

const Tape& Flow::tape(const Report& report) const {
    const std::lock_guard lock(m_mutex);
    if (const auto known = m_reports.find(report); known != m_reports.end())
        return known->second;
    std::vector<Expression> formulas = formulasOf(m_equations, report);
    Substitution solved(m_solved.meanings());
    std::transform(formulas.begin(), formulas.end(), formulas.begin(), std::ref(solved));
    return m_reports[report] = Tape(m_equations.system().parameterSymbols(), m_equations.reportVariables(), formulas);
}

} // namespace clab
