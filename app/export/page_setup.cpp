#include "app/export/page_setup.h"

#include "core/support/errors.h"

#include <QRegularExpression>

namespace clab {
namespace {

double numberIn(QString text) {
    return text.replace(',', '.').toDouble();
}

} // namespace

PageSize PageSize::parse(const QString& text) {
    constexpr int smallest = 160;
    constexpr int largest = 8192;
    static const QRegularExpression pattern(
        R"(^\s*(\d{1,9}(?:[.,]\d+)?)\s*(cm|mm|inch|in|"|px|)\s*[x×*]\s*(\d{1,9}(?:[.,]\d+)?)\s*(cm|mm|inch|in|"|px|)\s*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = pattern.match(text);
    const QString unit = match.captured(4).toLower();
    const bool isOnPaper = !unit.isEmpty() && unit != "px";
    const double pixelsPerUnit = isOnPaper ? printDotsPerInch / (unit == "cm" ? 2.54 : unit == "mm" ? 25.4 : 1) : 1;
    const QSizeF size = QSizeF(numberIn(match.captured(1)), numberIn(match.captured(3))) * pixelsPerUnit;
    const bool hasOneUnit = match.captured(2).isEmpty() || match.captured(2).toLower() == unit;
    if (!hasOneUnit || (!isOnPaper && size != size.toSize()) || std::min(size.width(), size.height()) < smallest ||
        std::max(size.width(), size.height()) > largest)
        throw InputError(Message("the size must be WIDTHxHEIGHT: in pixels such as 1920x1080, each from %1 to %2, or "
                                 "such as 12x9cm or 5x3in, each from 1.4 to 69 cm; not %3",
                                 {std::to_string(smallest), std::to_string(largest), Quoted(text.toStdString())}));
    return {size, isOnPaper ? printDotsPerInch : PageSize().dotsPerInch};
}

double parseTypeSize(const QString& text) {
    constexpr int smallest = 5;
    constexpr int largest = 72;
    const double points = numberIn(QString(text).remove("pt"));
    if (!(points >= smallest && points <= largest))
        throw InputError(Message("the size of the type must be from %1 to %2 points, not %3",
                                 {smallest, largest, Quoted(text.toStdString())}));
    return points;
}

} // namespace clab
