#pragma once

#include <QString>

#include <limits>
#include <span>
#include <string>

namespace clab {

/// A closed range that grows to take in values. It starts empty, and passes over NaN.
struct Interval {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    static Interval of(std::span<const double> values);

    void include(double value);
    void include(const Interval& other);

    bool isEmpty() const { return low > high; }
    double size() const { return high - low; }
    double magnitude() const;
};

/// How a unit is shown: angles in degrees, everything else as it is.
struct DisplayUnit {
    explicit DisplayUnit(const std::string& unit);

    /// "12.5 N" or "60°".
    QString after(const QString& number) const;
    /// What is typed into a field of this unit, as a value for the core. The unit may be typed too. In a field of
    /// degrees a plain number means degrees, and one with `pi` or `rad` radians.
    QString typed(const QString& input) const;

    QString text;
    double factor = 1;
};

/// Writes a changing quantity with a steady count of digits. Rounding noise reads 0, and never −0.
class NumberFormat {
public:
    NumberFormat() = default;
    NumberFormat(double largest, double noise);

    QString operator()(double value) const;

private:
    double m_noise = 0;
    int m_decimals = 0;
    bool m_scientific = false;
};

/// With a true minus sign.
QString fixedText(double value, int decimals);
/// Up to `digits` significant digits, without trailing zeros.
QString compactText(double value, int digits = 4);

inline QString toQt(const std::string& text) {
    return QString::fromStdString(text);
}

/// A text of a model or a preset, in the user's language if there is a translation.
QString words(const std::string& text);

/// For every number that is shown from now on. A typed number may have either sign.
void setDecimalSign(const QString& sign);
/// Gives the numbers in a text from the core that sign.
QString withLocalNumbers(QString text);

} // namespace clab
