#include "app/style/numbers.h"

#include "core/expression/formula.h"
#include "core/support/errors.h"
#include "core/support/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace clab {
namespace {

QString& decimalSign() {
    static QString sign = ".";
    return sign;
}

QString typeset(QString number) {
    return number.replace('.', decimalSign())
        .replace("e+", "e")
        .replace("e-0", "e-")
        .replace("e0", "e")
        .replace('-', u'−');
}

} // namespace

Interval Interval::of(std::span<const double> values) {
    Interval all;
    for (const double value : values)
        all.include(value);
    return all;
}

void Interval::include(double value) {
    low = std::min(low, value);
    high = std::max(high, value);
}

void Interval::include(const Interval& other) {
    low = std::min(low, other.low);
    high = std::max(high, other.high);
}

double Interval::magnitude() const {
    return isEmpty() ? 0 : std::max(std::abs(low), std::abs(high));
}

DisplayUnit::DisplayUnit(const std::string& unit) : text(toQt(unit)) {
    if (unit == "rad") {
        text = "°";
        factor = 180 / std::numbers::pi;
    }
}

QString DisplayUnit::after(const QString& number) const {
    return text.isEmpty() || text == "°" ? number + text : number + ' ' + text;
}

QString DisplayUnit::typed(const QString& input) const {
    static const QRegularExpression plainNumber("^[-−+*/().,0-9eE\\s]+$");
    QString value = input.trimmed();
    if (factor == 1 && !text.isEmpty() && value.endsWith(' ' + text))
        value.chop(text.size());
    try {
        return factor != 1 && plainNumber.match(value).hasMatch()
                   ? toQt(exactText(parseValue(value.toStdString()))) + "deg"
                   : value;
    } catch (const InputError&) {
        return input; // whoever takes it reports the same fault, and knows whose it is
    }
}

NumberFormat::NumberFormat(double largest, double noise) : m_noise(noise) {
    if (largest <= noise)
        return;
    // Slightly more than the largest, so that 10 and 9.9999999 get the same digits.
    const int exponent = static_cast<int>(std::floor(std::log10(largest * (1 + 1e-9))));
    m_scientific = exponent < -3 || exponent > 5;
    m_decimals = std::max(2 - exponent, 0);
}

QString NumberFormat::operator()(double value) const {
    if (std::isnan(value))
        return words(sayLater("undefined"));
    if (std::abs(value) <= m_noise)
        value = 0;
    if (!m_scientific)
        return fixedText(value, m_decimals);
    return value == 0 ? "0" : typeset(QString::number(value, 'e', 2));
}

QString words(const std::string& text) {
    return toQt(say(text));
}

void setDecimalSign(const QString& sign) {
    decimalSign() = sign == "," ? sign : "."; // the only two that can be typed
}

QString withLocalNumbers(QString text) {
    static const QRegularExpression point(R"((?<=\d)\.(?=\d))");
    return text.replace(point, decimalSign());
}

QString fixedText(double value, int decimals) {
    const bool roundsToZero = std::abs(value) <= 0.5 * std::pow(10.0, -decimals);
    return typeset(QString::number(roundsToZero ? 0.0 : value, 'f', decimals));
}

QString compactText(double value, int digits) {
    const bool isLongWhole = std::abs(value) >= std::pow(10.0, digits) && std::abs(value) < 1e6;
    return isLongWhole ? fixedText(value, 0) : typeset(QString::number(value + 0.0, 'g', digits));
}

} // namespace clab
