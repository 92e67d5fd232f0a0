#include "app/typeset/equation_line.h"

namespace clab {

EquationLine::EquationLine(std::shared_ptr<const Presentation> presentation, std::size_t index, QObject* parent)
    : QObject(parent), m_presentation(std::move(presentation)), m_index(index) {}

const Textbook& EquationLine::book() const {
    return m_presentation->textbook;
}

void EquationLine::setRecording(const Recording& recording) {
    m_largest = recording.largestMomentary(Textbook::formulasPerLine * m_index);
    m_noise = std::max(recording.noiseFloor(line().unit), 1e-9 * m_largest);
    // A rule that is written as something = 0 has no size of its own, but is most often one in m, m² or m/s.
    if (line().section == Textbook::Section::Constraint && line().relation == Textbook::Relation::Equal &&
        line().right.is(0))
        m_noise = std::max(
            {m_noise, recording.noiseFloor("m"), 100 * recording.noiseFloor("m²"), recording.noiseFloor("m/s")});
}

void EquationLine::setSample(const Sample& sample) {
    const double left = sample.momentary[Textbook::formulasPerLine * m_index];
    const bool holds = sample.momentary[Textbook::formulasPerLine * m_index + 2] > 0;
    const QString value = QuantityFormat(line().unit, std::max(m_largest, std::abs(left)), m_noise)(left);
    if (holds == m_holds && value == m_value)
        return;
    m_holds = holds;
    m_value = value;
    emit changed();
}

} // namespace clab
