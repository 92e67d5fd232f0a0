#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace clab {

/// Where the keys of a text stand, and what its cursor is in. The text is being typed, so it need not be TOML yet.
struct TextOutline {
    using Path = std::vector<std::string>; // of keys, from the top

    enum class Place : std::uint8_t { Comment, Header, Key, Value, Text };

    static TextOutline of(std::string_view text, std::size_t cursor);

    /// The keys of a table, in the order of the text.
    std::vector<std::string> keysIn(const Path& table) const;

    std::vector<Path> paths;
    Place place = Place::Key;
    Path path;        // of the table that the cursor is in, or of the key whose value it is in
    Path pathOfLine;  // the same for the end of its line, or else for its first key
    std::string word; // up to the cursor
};

} // namespace clab
