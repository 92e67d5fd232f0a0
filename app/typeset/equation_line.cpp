#include "app/typeset/equation_line.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>
#include <cmath>

namespace clab {

EquationLine::EquationLine(std::shared_ptr<const Sheet> sheet, std::size_t index, QObject* parent)
    : QObject(parent), m_sheet(std::move(sheet)), m_index(index) {}

void EquationLine::setScale(std::shared_ptr<const Sheet> sheet, const Recording& recording) {
    m_sheet = std::move(sheet);
    m_largest = m_sheet->isDerived(m_index) ? m_sheet->largestOf(m_index)
                                            : recording.largestMomentary(Textbook::formulasPerLine * m_index);
    m_noise = std::max(recording.noiseFloor(line().unit), 1e-9 * m_largest);
    // A rule that is written as something = 0 has no size of its own, but is most often one in m, m² or m/s.
    if (line().section == Textbook::Section::Constraint && line().relation == Textbook::Relation::Equal &&
        line().right.is(0))
        m_noise = std::max(
            {m_noise, recording.noiseFloor("m"), 100 * recording.noiseFloor("m²"), recording.noiseFloor("m/s")});
}

void EquationLine::setReading(const Sheet::Reading& reading) {
    const QuantityFormat format(line().unit, std::max(m_largest, std::abs(reading.left)), m_noise);
    QString value = format(reading.left);
    for (std::size_t i = 0; i < reading.terms.size(); ++i)
        value += i == 0 ? " = " + format(reading.terms[i])
                        : (reading.terms[i] < 0 ? " − " : " + ") + format(std::abs(reading.terms[i]));
    if (reading.holds == m_holds && value == m_value)
        return;
    m_holds = reading.holds;
    m_hasTerms = !reading.terms.empty();
    m_value = value;
    emit changed();
}

void EquationLine::copy(bool asLatex) const {
    QGuiApplication::clipboard()->setText(toQt(asLatex ? Textbook::latexOf(line()) : book().formulaOf(line())));
}

} // namespace clab
