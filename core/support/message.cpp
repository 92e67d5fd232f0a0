#include "core/support/message.h"

#include "core/support/text.h"
#include "core/support/units.h"

namespace clab {
namespace {

struct ArgumentWriter {
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(const Quoted& name) const { return inQuotes(name.text); }
    std::string operator()(const ParameterName& given) const {
        return wording.parameter ? wording.parameter(given.name) : given.name;
    }
    std::string operator()(int count) const { return std::to_string(count); }
    std::string operator()(std::size_t count) const { return std::to_string(count); }
    std::string operator()(double value) const { return wording.number ? wording.number(value) : roundedText(value); }
    std::string operator()(const Quantity& quantity) const {
        const Multiple multiple =
            Multiple::fitting(quantity.unit, quantity.takesMultiple ? quantity.value : 0, wording);
        return beforeUnit((*this)(quantity.value / multiple.size), multiple.text, wording);
    }
    std::string operator()(const Message& message) const { return message.text(wording); }

    const Wording& wording;
};

std::string filledIn(std::string pattern, const std::vector<Argument>& arguments, const ArgumentWriter& write) {
    for (const Argument& argument : arguments)
        if (const auto* parameter = std::get_if<ParameterName>(&argument))
            if (const std::size_t at = pattern.find("{" + parameter->name + "}"); at != std::string::npos)
                pattern.replace(at, parameter->name.size() + 2, write(parameter->value));
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto place = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && place < std::min<std::size_t>(arguments.size(), 9)) {
            result += std::visit(write, arguments[place]);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

template <typename Subject>
std::vector<std::string> subjectsOf(const Message& message, std::string Subject::*name) {
    std::vector<std::string> all;
    for (const Argument& argument : message.arguments()) {
        if (const auto* subject = std::get_if<Subject>(&argument))
            all.push_back(subject->*name);
        else if (const auto* inner = std::get_if<Message>(&argument))
            for (std::string& found : subjectsOf(*inner, name))
                all.push_back(std::move(found));
    }
    return all;
}

} // namespace

struct Message::Parts {
    std::string code; // empty for a list
    std::vector<Argument> arguments;
    std::string separator;
    std::optional<FilePlace> place;

    bool operator==(const Parts&) const = default;
};

Message::Message(std::string_view code, std::initializer_list<Argument> arguments)
    : Message(of({std::string(code), arguments})) {}

Message Message::of(Parts parts) {
    Message message;
    if (!parts.code.empty() || !parts.arguments.empty())
        message.m_parts = std::make_shared<const Parts>(std::move(parts));
    return message;
}

Message Message::joined(std::vector<Argument> parts, std::string_view separator) {
    return of({{}, std::move(parts), std::string(separator)});
}

Message Message::with(Argument argument) const {
    Parts changed = parts();
    changed.arguments.push_back(std::move(argument));
    return of(std::move(changed));
}

Message Message::at(std::optional<FilePlace> place) const {
    Parts changed = parts();
    changed.place = std::move(place);
    return of(std::move(changed));
}

const Message::Parts& Message::parts() const {
    static const Parts none;
    return m_parts ? *m_parts : none;
}

const std::string& Message::code() const {
    return parts().code;
}

const std::vector<Argument>& Message::arguments() const {
    return parts().arguments;
}

const std::optional<FilePlace>& Message::place() const {
    return parts().place;
}

std::vector<std::string> Message::names() const {
    return subjectsOf(*this, &Quoted::text);
}

std::vector<std::string> Message::parameters() const {
    return subjectsOf(*this, &ParameterName::name);
}

std::string Message::text() const {
    return text(userWording());
}

std::string Message::text(const Wording& wording) const {
    if (const std::optional<FilePlace>& where = place())
        return (where->line > 0 ? Message("%1, line %2: %3", {where->file, where->line, at({})})
                                : joined({where->file, at({})}, ": "))
            .text(wording);
    const ArgumentWriter write{wording};
    if (!code().empty())
        return filledIn(wording.translate ? wording.translate(code()) : code(), arguments(), write);
    std::vector<std::string> items;
    for (const Argument& argument : arguments())
        items.push_back(std::visit(write, argument));
    return clab::joined(items, parts().separator);
}

bool Message::operator==(const Message& other) const {
    return parts() == other.parts();
}

} // namespace clab
