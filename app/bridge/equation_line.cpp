#include "app/bridge/equation_line.h"

#include "core/mechanics/equations.h"

namespace clab {

EquationLine::EquationLine(std::shared_ptr<const Equations> equations, std::size_t index, QObject* parent)
    : QObject(parent), m_equations(std::move(equations)), m_index(index) {}

const Textbook& EquationLine::book() const {
    return m_equations->picture().textbook();
}

void EquationLine::setRecording(const Recording& recording) {
    m_largest = recording.largestOfLine(m_index);
    m_noise = std::max({recording.noiseFloor(line().unit), 1e-9 * m_largest, 1e-11});
}

void EquationLine::setSample(const Sample& sample) {
    const double left = sample.textbook[Textbook::formulasPerLine * m_index];
    const DisplayUnit unit(line().unit);
    const QString number = NumberFormat(std::max(m_largest, std::abs(left)) * unit.factor, m_noise)(left * unit.factor);
    const bool holds = sample.textbook[Textbook::formulasPerLine * m_index + 2] > 0;
    const QString value = std::isnan(left) ? number : unit.after(number);
    if (holds == m_holds && value == m_value)
        return;
    m_holds = holds;
    m_value = value;
    emit changed();
}

} // namespace clab
