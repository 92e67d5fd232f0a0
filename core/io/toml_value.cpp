#include "core/io/toml_value.h"

#include "core/expression/formula.h"
#include "core/io/text_encoding.h"
#include "core/support/text.h"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

namespace clab {
namespace {

constexpr std::size_t largestFile = 1 << 20;

const toml::node& nodeOf(const void* node) {
    return *static_cast<const toml::node*>(node);
}

std::string lineOf(const std::string& text, std::size_t number) {
    std::istringstream lines(text);
    std::string line;
    for (std::size_t i = 0; i < number; ++i)
        std::getline(lines, line);
    return line;
}

/// Names the slips that word processors and habit bring, which the parser would describe as stray characters.
std::string hintFor(const std::string& line) {
    for (const char* quote : {"“", "”", "„", "‘", "’"})
        if (line.find(quote) != std::string::npos)
            return "use straight quotes (\"), not curly ones";
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    for (std::size_t i = 1; i + 1 < line.size(); ++i)
        if (line[i] == ',' && isDigit(line[i - 1]) && isDigit(line[i + 1]))
            return "write numbers with a decimal point, not a comma";
    return {};
}

} // namespace

struct TomlValue::Document {
    std::string fileName;
    toml::table root;
};

TomlValue::TomlValue(std::shared_ptr<const Document> document, const void* node, std::string key)
    : m_document(std::move(document)), m_node(node), m_key(std::move(key)) {}

TomlValue TomlValue::parse(std::string_view bytes, const std::string& fileName) {
    if (bytes.size() > largestFile)
        throw InputError(fileName + " is larger than 1 MB, the most that is read");
    const std::string text = decodedText(bytes);
    try {
        const auto document = std::make_shared<const Document>(Document{fileName, toml::parse(text)});
        return {document, static_cast<const toml::node*>(&document->root), ""};
    } catch (const toml::parse_error& error) {
        const std::size_t line = error.source().begin.line;
        const std::string hint = hintFor(lineOf(text, line));
        throw InputError(fileName + ", line " + std::to_string(line) + ": " +
                         (hint.empty() ? std::string(error.description()) : hint));
    }
}

void TomlValue::fail(const std::string& message) const {
    const std::string line = m_key.empty() ? "" : ", line " + std::to_string(nodeOf(m_node).source().begin.line);
    throw InputError(m_document->fileName + line + ": " + message);
}

void TomlValue::blame(const std::function<void()>& action) const {
    try {
        action();
    } catch (const InputError& error) {
        if (std::string_view(error.what()).starts_with(m_document->fileName + ", line "))
            throw;
        fail(error.what());
    }
}

bool TomlValue::isTable() const {
    return nodeOf(m_node).is_table();
}

bool TomlValue::isArray() const {
    return nodeOf(m_node).is_array();
}

std::string TomlValue::text() const {
    if (const auto* value = nodeOf(m_node).as_string())
        return value->get();
    fail(inQuotes(m_key) + " must be text in quotes");
}

bool TomlValue::flag() const {
    if (const auto* value = nodeOf(m_node).as_boolean())
        return value->get();
    fail(inQuotes(m_key) + " must be true or false");
}

std::string TomlValue::typed() const {
    const toml::node& node = nodeOf(m_node);
    if (const auto* value = node.as_integer())
        return std::to_string(value->get());
    if (const auto* value = node.as_floating_point())
        return exactText(value->get());
    if (node.is_string())
        return text();
    fail(inQuotes(m_key) + " must be a number, or text in quotes");
}

double TomlValue::number() const {
    double value = 0;
    blame([&] { value = parseValue(typed()); });
    return value;
}

double TomlValue::numberBetween(double low, double high) const {
    const double value = number();
    if (value < low || value > high)
        fail(m_key + " must be between " + roundedText(low) + " and " + roundedText(high) + ", not " +
             roundedText(value));
    return value;
}

std::vector<TomlValue> TomlValue::elements() const {
    const toml::array* array = nodeOf(m_node).as_array();
    if (array == nullptr)
        return {*this};
    std::vector<TomlValue> all;
    for (const toml::node& element : *array)
        all.push_back({m_document, &element, m_key});
    return all;
}

std::vector<std::string> TomlValue::texts() const {
    std::vector<std::string> all;
    for (const TomlValue& element : elements())
        all.push_back(element.text());
    return all;
}

std::vector<TomlValue> TomlValue::entries() const {
    const toml::table* table = nodeOf(m_node).as_table();
    if (table == nullptr)
        fail(inQuotes(m_key) + " must be a table");
    std::vector<TomlValue> all;
    for (const auto& [name, node] : *table)
        all.push_back({m_document, &node, std::string(name.str())});
    std::stable_sort(all.begin(), all.end(), [](const TomlValue& a, const TomlValue& b) {
        return nodeOf(a.m_node).source().begin < nodeOf(b.m_node).source().begin;
    });
    return all;
}

std::optional<TomlValue> TomlValue::find(std::string_view name) const {
    std::optional<TomlValue> found;
    for (const TomlValue& entry : entries()) {
        if (!equalIgnoringCase(entry.key(), name))
            continue;
        if (found)
            entry.fail(inQuotes(name) + " is given twice");
        found = entry;
    }
    return found;
}

TomlValue TomlValue::at(std::string_view name) const {
    if (const std::optional<TomlValue> found = find(name))
        return *found;
    fail(inQuotes(name) + " is missing");
}

void TomlValue::allowOnly(const std::vector<std::string>& keys) const {
    for (const TomlValue& entry : entries())
        if (std::find(keys.begin(), keys.end(), lowerCase(entry.key())) == keys.end())
            entry.fail(unknownName("key", entry.key(), keys));
}

std::string tomlString(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(text), toml::format_flags::allow_unicode_strings);
    return out.str();
}

} // namespace clab
