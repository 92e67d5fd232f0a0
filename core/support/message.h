#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace clab {

/// How messages become words. Whatever is left empty stays as in a saved file: English, with a decimal point.
struct Wording {
    std::function<std::string(std::string_view)> translate;
    std::function<std::string(double)> number;                // six significant digits
    std::function<std::string(const std::string&)> parameter; // what to call the one with this name
};

/// A name or a piece of input, shown in quotes.
struct Quoted {
    explicit Quoted(std::string_view given) : text(given) {}
    bool operator==(const Quoted&) const = default;

    std::string text;
};

/// Shown as its name. Its value takes the place of {name} in a code.
struct ParameterName {
    std::string name;
    double value = 0;

    bool operator==(const ParameterName&) const = default;
};

/// A number with its unit: "1.5 s", or in a fitting multiple "20 fs".
struct Quantity {
    double value = 0;
    std::string unit;
    bool takesMultiple = true;

    /// As a ruler shows it, if it is a length of that size.
    static Quantity measured(double value, const std::string& unit) {
        return unit == "m" && value >= 1e-3 && value < 1 ? Quantity{100 * value, "cm", false} : Quantity{value, unit};
    }

    bool operator==(const Quantity&) const = default;
};

struct FilePlace {
    std::string file;
    int line = 0; // 0 for the file as a whole

    bool operator==(const FilePlace&) const = default;
};

class Message;

/// A plain string is shown as it is, and whole numbers are counts.
using Argument = std::variant<std::string, Quoted, ParameterName, int, std::size_t, double, Quantity, Message>;

/// Something to tell the user, kept as data until it is shown. It is immutable, and cheap to copy.
class Message {
public:
    /// Nothing to tell.
    Message() = default;
    /// The code is the English wording, with %1, %2 and so on for the arguments. Translations are filed under it.
    explicit Message(std::string_view code, std::initializer_list<Argument> arguments = {});
    static Message joined(std::vector<Argument> parts, std::string_view separator = ", ");

    /// With one more argument. If the code has no place for it, it only says what the message is about.
    Message with(Argument argument) const;
    Message at(std::optional<FilePlace> place) const;

    bool empty() const { return !m_parts; }
    const std::string& code() const;
    const std::vector<Argument>& arguments() const;
    const std::optional<FilePlace>& place() const;
    /// Its subjects: the quoted names or the parameters among its arguments and theirs, in order.
    std::vector<std::string> names() const;
    std::vector<std::string> parameters() const;

    /// In the user's language and number format.
    std::string text() const;
    std::string text(const Wording& wording) const;

    bool operator==(const Message& other) const;

private:
    struct Parts;

    static Message of(Parts parts);
    const Parts& parts() const;

    std::shared_ptr<const Parts> m_parts;
};

} // namespace clab
