#include "core/csv/csv_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace clab {

void CsvText::startCell() {
    if (std::exchange(m_inRow, true))
        m_text += m_separator;
}

void CsvText::add(std::string_view text) {
    startCell();
    const bool quoted = text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
    m_text += quoted ? "\"" : "";
    if (text.find_first_of("=+-@") == 0)
        m_text += '\'';
    for (std::size_t i = 0; i < text.size(); ++i) {
        m_text.append(text[i] == '"' ? 2 : 1, text[i]);
        // A spreadsheet that is set to the other separator would start a cell here.
        if ((text[i] == ',' || text[i] == ';') && text.find_first_of("=+-@", i) == i + 1)
            m_text += ' ';
    }
    m_text += quoted ? "\"" : "";
}

void CsvText::add(double value) {
    startCell();
    if (!std::isfinite(value))
        return;
    std::array<char, 32> digits{};
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0).ptr;
    if (m_separator == ';')
        std::replace(digits.data(), end, '.', ',');
    m_text.append(digits.data(), end);
}

void CsvText::addHeading(const std::string& name, const std::string& unit) {
    add(name + " [" + (unit.empty() ? "1" : unit) + "]");
}

void CsvText::endRow() {
    m_text += m_lineEnd;
    m_inRow = false;
}

void CsvText::flush(const TextSink& sink) {
    sink(m_text);
    m_text.clear();
}

} // namespace clab
