#include "core/expression/formula.h"

#include "core/support/errors.h"
#include "core/support/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <numbers>

namespace clab {
namespace {

constexpr int deepestNesting = 200;
constexpr std::size_t longestFormula = 4000;

struct NamedFunction {
    std::string_view name;
    Operation operation;
    std::size_t arity = 1;
};

constexpr std::array<NamedFunction, 16> functions{{
    {"sin", Operation::Sin},
    {"cos", Operation::Cos},
    {"tan", Operation::Tan},
    {"asin", Operation::Asin},
    {"acos", Operation::Acos},
    {"atan", Operation::Atan},
    {"atan2", Operation::Atan2, 2},
    {"sinh", Operation::Sinh},
    {"cosh", Operation::Cosh},
    {"tanh", Operation::Tanh},
    {"exp", Operation::Exp},
    {"log", Operation::Log},
    {"sqrt", Operation::Sqrt},
    {"abs", Operation::Abs},
    {"min", Operation::IfPositive, 2},
    {"max", Operation::IfPositive, 2},
}};

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

class Parser {
public:
    Parser(std::string_view text, const NameLookup& lookUp) : m_rest(trimmed(text)), m_lookUp(lookUp) {}

    Expression whole() {
        if (m_rest.size() > longestFormula)
            throw InputError("a formula may have at most " + std::to_string(longestFormula) + " characters");
        Expression result = sum();
        if (!m_rest.empty())
            throw InputError("unexpected " + inQuotes(m_rest));
        return result;
    }

private:
    void skip(std::size_t count) { m_rest = trimmed(m_rest.substr(count)); }

    bool take(std::initializer_list<std::string_view> spellings) {
        const auto* found = std::find_if(spellings.begin(), spellings.end(),
                                         [this](std::string_view spelling) { return m_rest.starts_with(spelling); });
        if (found == spellings.end())
            return false;
        skip(found->size());
        return true;
    }

    bool takeMinus() { return take({"-", "−", "–"}); }

    std::string_view nextName() const {
        if (m_rest.empty() || !isLetter(m_rest[0]))
            return {};
        const auto inName = [](char c) { return isLetter(c) || isDigit(c) || c == '.'; };
        return m_rest.substr(0, std::find_if_not(m_rest.begin(), m_rest.end(), inName) - m_rest.begin());
    }

    bool takeWord(std::string_view word) { return equalIgnoringCase(nextName(), word) && take({nextName()}); }

    Expression sum() {
        Expression result = product();
        while (true) {
            if (take({"+"}))
                result = result + product();
            else if (takeMinus())
                result = result - product();
            else
                return result;
        }
    }

    Expression product() {
        Expression result = signedPower();
        while (true) {
            if (take({"*", "×", "·"}))
                result = result * signedPower();
            else if (take({"/"}))
                result = result / signedPower();
            else
                return result;
        }
    }

    Expression signedPower() {
        if (++m_depth > deepestNesting)
            throw InputError("a formula may nest at most " + std::to_string(deepestNesting) + " deep");
        Expression result;
        if (takeMinus()) {
            result = -signedPower();
        } else if (take({"+"})) {
            result = signedPower();
        } else {
            result = withSuffix(atom());
            if (take({"^", "**"}))
                result = pow(result, signedPower());
        }
        --m_depth;
        return result;
    }

    Expression withSuffix(const Expression& base) {
        if (take({"°", "º"}) || takeWord("deg"))
            return base / 180 * std::numbers::pi;
        if (take({"²"}))
            return square(base);
        takeWord("rad");
        return base;
    }

    Expression atom() {
        if (take({"("})) {
            Expression inner = sum();
            close();
            return inner;
        }
        if (take({"π"}))
            return std::numbers::pi;
        if (m_rest.empty())
            throw InputError("a number is missing");
        if (isDigit(m_rest[0]) || m_rest[0] == '.')
            return number();
        const std::string name(nextName());
        if (name.empty())
            throw InputError("unexpected " + inQuotes(m_rest));
        skip(name.size());
        if (take({"("}))
            return call(name);
        if (name == "pi")
            return std::numbers::pi;
        if (!m_lookUp)
            throw InputError(inQuotes(name) + " is not a number");
        return m_lookUp(name);
    }

    Expression number() {
        double value = 0;
        const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value);
        const std::string digits(m_rest.data(), end);
        if (error == std::errc::result_out_of_range)
            throw InputError(digits + " is beyond the range of numbers");
        if (error != std::errc())
            throw InputError("unexpected " + inQuotes(m_rest));
        const bool touchesName = digits.size() < m_rest.size() && isLetter(m_rest[digits.size()]);
        skip(digits.size());
        const std::string name(nextName());
        if (touchesName && !equalIgnoringCase(name, "deg") && !equalIgnoringCase(name, "rad"))
            throw InputError("unexpected " + inQuotes(name) + "; leave units out, and write a product as " + digits +
                             "*" + name);
        return value;
    }

    Expression call(const std::string& name) {
        const int index = indexOfName(functions, name);
        if (index < 0)
            throw InputError(unknownName("function", name, namesOf(functions)));
        std::vector<Expression> arguments{sum()};
        while (take({","}))
            arguments.push_back(sum());
        close();
        if (arguments.size() != functions[index].arity)
            throw InputError(name + (functions[index].arity == 1 ? " takes one argument" : " takes two arguments"));
        if (functions[index].operation == Operation::IfPositive)
            return name == "min" ? min(arguments[0], arguments[1]) : max(arguments[0], arguments[1]);
        return Expression::apply(functions[index].operation, arguments);
    }

    void close() {
        if (!take({")"}))
            throw InputError("a ')' is missing");
    }

    std::string_view m_rest;
    const NameLookup& m_lookUp;
    int m_depth = 0;
};

/// Turns a comma between digits into a point, unless it may part the arguments of a function.
std::string withDecimalPoints(std::string_view text) {
    std::string result(text);
    const auto hasArguments = [text](const NamedFunction& function) {
        return function.arity > 1 && text.find(function.name) != std::string_view::npos;
    };
    if (std::any_of(functions.begin(), functions.end(), hasArguments))
        return result;
    for (std::size_t i = 1; i + 1 < result.size(); ++i)
        if (result[i] == ',' && isDigit(result[i - 1]) && isDigit(result[i + 1]))
            result[i] = '.';
    return result;
}

/// "1,000" is a thousand to some readers and one to others.
void refuseGrouping(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma >= 1 && comma <= 3 && text[0] != '0' && text.substr(comma) == ",000" &&
        std::all_of(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(comma), isDigit)) {
        const std::string whole(text.substr(0, comma));
        throw InputError(inQuotes(text) + " is ambiguous; write " + whole + " or " + whole + "000");
    }
}

} // namespace

std::string_view functionName(Operation operation) {
    if (operation == Operation::IfPositive)
        return "if";
    const auto* found = std::find_if(functions.begin(), functions.end(),
                                     [=](const NamedFunction& f) { return f.operation == operation; });
    return found == functions.end() ? "" : found->name;
}

Expression parseFormula(std::string_view text, const NameLookup& lookUp) {
    return Parser(text, lookUp).whole();
}

double parseValue(std::string_view text, const NameLookup& lookUp) {
    text = trimmed(text);
    const std::string lower = lowerCase(text);
    const std::string notFinite = inQuotes(text) + " is not a finite number";
    if (lower == "nan" || lower == "inf" || lower == "-inf" || lower == "infinity")
        throw InputError(notFinite);
    refuseGrouping(text);
    const Expression result = parseFormula(withDecimalPoints(text), lookUp);
    if (!result.isConstant() || !std::isfinite(result.value()))
        throw InputError(notFinite);
    return result.value();
}

} // namespace clab
