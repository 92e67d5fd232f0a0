#include "core/model_files/text_outline.h"

#include "core/support/text.h"

#include <algorithm>
#include <utility>

namespace clab {
namespace {

bool isOfWord(char c) {
    const auto code = static_cast<unsigned char>(c);
    return code >= 0x80 || std::isalnum(code) != 0 || c == '_' || c == '.';
}

/// Takes one character at a time, and recovers at the end of each line from all but an open list.
class OutlineScanner {
public:
    using Place = TextOutline::Place;
    using Path = TextOutline::Path;

    void take(char c) {
        if (c == '\n')
            endLine();
        else if (m_quote != 0 && c == m_quote)
            m_quote = 0;
        else if (m_quote != 0 && m_place != Place::Value)
            m_keys.back() += c;
        else if (m_quote == 0 && !m_isComment)
            takeSyntax(c);
    }

    Place place() const {
        return m_isComment ? Place::Comment : m_quote != 0 && m_place == Place::Value ? Place::Text : m_place;
    }

    Path path() const {
        Path all = m_place == Place::Value ? m_value : m_place == Place::Header ? Path() : table();
        if (m_place != Place::Value)
            all.insert(all.end(), m_keys.begin(), m_keys.end() - 1);
        return all;
    }

    Path pathOfLine() const {
        return !m_open.empty() ? m_open.front().path : m_place == Place::Value ? m_value : m_header;
    }
    std::vector<Path>& paths() { return m_paths; }

private:
    struct Bracket {
        Path path;
        bool isTable = false;
    };

    static constexpr std::size_t deepest = 8;

    const Path& table() const { return m_open.empty() ? m_header : m_open.back().path; }

    void expectKey() {
        m_place = Place::Key;
        m_keys = {""};
    }

    Path finishKey(Path all) {
        for (const std::string& key : m_keys)
            if (all.size() < deepest)
                all.push_back(key);
        m_keys = {""};
        return m_paths.emplace_back(std::move(all));
    }

    void endLine() {
        m_quote = 0;
        m_isComment = false;
        while (!m_open.empty() && m_open.back().isTable)
            close();
        if (m_open.empty())
            expectKey();
    }

    void close() {
        m_value = std::move(m_open.back().path);
        m_open.pop_back();
        m_place = Place::Value;
    }

    void takeSyntax(char c) {
        if (c == '#')
            m_isComment = true;
        else if (c == '"' || c == '\'')
            m_quote = c;
        else if ((c == '}' || c == ']') && !m_open.empty())
            close();
        else if (m_place == Place::Value)
            takeInValue(c);
        else
            takeInKey(c);
    }

    void takeInValue(char c) {
        if (c == '[' || c == '{')
            m_open.push_back({m_value, c == '{'});
        if ((c == '{' || c == ',') && !m_open.empty() && m_open.back().isTable)
            expectKey();
    }

    void takeInKey(char c) {
        if (c == '[' && m_open.empty()) {
            m_place = Place::Header;
        } else if (c == ']' && m_place == Place::Header) {
            m_header = finishKey({});
            m_isComment = true;
        } else if (c == '=') {
            m_value = finishKey(table());
            m_place = Place::Value;
        } else if (c == '.') {
            m_keys.emplace_back();
        } else if (isOfWord(c) || c == '-') {
            m_keys.back() += c;
        }
    }

    std::vector<Path> m_paths;
    Place m_place = Place::Key;
    Path m_header, m_value;
    Path m_keys{""}; // the parts of the one that is being read
    std::vector<Bracket> m_open;
    char m_quote = 0;
    bool m_isComment = false;
};

} // namespace

TextOutline TextOutline::of(std::string_view text, std::size_t cursor) {
    cursor = std::min(cursor, text.size());
    const std::size_t endOfLine = std::min(text.find('\n', cursor), text.size());
    OutlineScanner scanner;
    const auto scan = [&](std::size_t from, std::size_t to) {
        for (const char c : text.substr(from, to - from))
            scanner.take(c);
    };
    scan(0, cursor);
    TextOutline outline{.place = scanner.place(), .path = scanner.path()};
    scan(cursor, endOfLine);
    outline.pathOfLine = scanner.pathOfLine();
    scan(endOfLine, text.size());
    outline.paths = std::move(scanner.paths());

    std::size_t start = cursor;
    while (start > 0 && isOfWord(text[start - 1]) && (text[start - 1] != '.' || outline.place >= Place::Value))
        --start;
    outline.word = text.substr(start, cursor - start);
    return outline;
}

std::vector<std::string> TextOutline::keysIn(const Path& table) const {
    constexpr std::size_t mostKeys = 1000;
    std::vector<std::string> keys;
    for (const Path& other : paths)
        if (other.size() > table.size() && keys.size() < mostKeys &&
            std::equal(table.begin(), table.end(), other.begin(), equalIgnoringCase) &&
            std::ranges::count(keys, other[table.size()]) == 0)
            keys.push_back(other[table.size()]);
    return keys;
}

} // namespace clab
